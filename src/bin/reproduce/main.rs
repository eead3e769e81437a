//! Repeats the papers' experiments on all cores, and writes tables and plots.

mod alter;
mod arguments;
mod data;
mod experiments;
mod lab;
mod output;
mod scores;

use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};

use arguments::Arguments;
use data::{Data, Set};
use experiments::{EXPERIMENTS, Experiment};
use lab::Lab;

fn main() -> ExitCode {
    match run(&Arguments::read()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<()> {
    let data = Data::new(arguments);
    let experiments = chosen(arguments);
    // A wrong path must show now, not ten minutes in.
    for set in experiments.iter().flat_map(|experiment| experiment.needs) {
        data.faces(*set)?;
    }
    // A cut's few probes must not pass for the full results, or overwrite them.
    let out = &arguments
        .cut
        .map_or(arguments.out.clone(), |cut| arguments.out.join(format!("cut-to-{cut}")));
    std::fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0)).build_global()?;

    for (at, experiment) in experiments.iter().enumerate() {
        eprintln!(
            "\n[{}/{}] {}: {}",
            at + 1,
            experiments.len(),
            experiment.name,
            experiment.summary
        );
        let started = Instant::now();
        let lab = Lab::new(&data, arguments.methods_for(experiment), arguments.cut);
        let report = (experiment.run)(&lab).context(experiment.name)?;
        drop(lab);
        println!("{}", output::markdown(&report.table));
        output::write(&report, out, experiment.name)?;
        if let Some(page) = arguments.page_for(experiment) {
            output::refill(page, experiment.name, &report.table)?;
        }
        eprintln!("{} took {:.1} s", experiment.name, started.elapsed().as_secs_f64());
    }
    eprintln!("\nThe tables and plots are in {}", out.display());
    Ok(())
}

fn chosen(arguments: &Arguments) -> Vec<&'static Experiment> {
    if !arguments.experiments.is_empty() {
        let named = |name: &str| arguments.experiments.iter().any(|asked| asked == name);
        return EXPERIMENTS.iter().filter(|experiment| named(experiment.name)).collect();
    }
    if arguments.ar.is_none() && arguments.gallery.is_none() {
        eprintln!("Without --ar, the experiments on AR itself are left out.");
    }
    let possible = |needs: &[Set]| {
        needs.contains(&Set::Own) == arguments.gallery.is_some()
            && (arguments.ar.is_some() || !needs.contains(&Set::Ar))
    };
    EXPERIMENTS.iter().filter(|experiment| possible(experiment.needs)).collect()
}
