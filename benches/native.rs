//! The native side of `npm run bench`: reads a job of sides.js, and prints what each run took.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::read;

use cpu_time::ProcessTime;
use occlusion_lab::recover::{ClusterOptions, Clustering};
use occlusion_lab::{Gallery, GalleryBuilder, Iterate, Options, Picture, Recovery, WorkingSize};
use peak_alloc::PeakAlloc;
use serde::Deserialize;
use serde_json::{Value, json};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "lowercase")]
enum Job {
    Classify { pictures: Pictures, labels: Vec<String>, runs: Vec<Run> },
    Recover { pictures: Pictures, runs: Vec<Run> },
    Cluster { pictures: Pictures, clusters: usize, runs: Vec<Run> },
    Import { path: String, times: usize },
}

/// A file of 32-bit floats, picture after picture.
#[derive(Deserialize)]
struct Pictures {
    path: String,
    width: usize,
    height: usize,
}

#[derive(Deserialize)]
struct Run {
    method: Option<String>,
    #[serde(flatten)]
    numbers: BTreeMap<String, f64>,
}

impl Pictures {
    fn read(&self) -> Result<Vec<Picture>> {
        let picture = |bytes: &[u8]| {
            let data = bytes.as_chunks().0.iter().map(|float| f32::from_ne_bytes(*float));
            Ok(Picture::new(self.width, self.height, data.collect())?)
        };
        read(&self.path)?.chunks(4 * self.width * self.height).map(picture).collect()
    }
}

impl Run {
    fn options(&self) -> Option<Options> {
        let options = Options::method(self.method.as_ref()?);
        Some(self.numbers.iter().fold(options, |options, (name, value)| options.with(name, *value)))
    }
}

fn main() -> Result<()> {
    let reports = match serde_json::from_reader(std::io::stdin())? {
        Job::Classify { pictures, labels, runs } => {
            let pictures = pictures.read()?;
            each(&runs, |options| {
                classify(&pictures, &labels, &options.unwrap_or_default().with("verify", false))
            })?
        }
        Job::Recover { pictures, runs } => {
            let matrix = &pictures.read()?[0];
            each(&runs, |options| {
                let options = options.unwrap_or_default();
                finish(|| Recovery::new(matrix, &options), Recovery::result)
            })?
        }
        Job::Cluster { pictures, clusters, runs } => {
            let matrix = &pictures.read()?[0];
            each(&runs, |clean| {
                let options = ClusterOptions { clean, ..ClusterOptions::new(clusters) };
                finish(|| Clustering::new(matrix, &options), Clustering::result)
            })?
        }
        Job::Import { path, times } => vec![import(&path, times)?],
    };
    println!("{}", Value::from(reports));
    Ok(())
}

/// Adds to each report the most heap that its run held, beyond the input.
fn each(runs: &[Run], work: impl Fn(Option<Options>) -> Result<Value>) -> Result<Vec<Value>> {
    let report = |run: &Run| {
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        let mut report = work(run.options())?;
        report["megabytes"] = json!((HEAP.peak_usage() - before) as f64 / 1e6);
        Ok(report)
    };
    runs.iter().map(report).collect()
}

fn classify(pictures: &[Picture], labels: &[String], options: &Options) -> Result<Value> {
    let (atoms, probes) = pictures.split_at(labels.len());
    let size = WorkingSize::new(atoms[0].width(), atoms[0].height());
    let gallery = Gallery::from_images(labels.iter().zip(atoms.iter().cloned()), size)?;
    // The builder's own peak belongs to import.
    HEAP.reset_peak_usage();

    let start = ProcessTime::now();
    let mut solver = gallery.start(&probes[0], options)?;
    while solver.prepare() < 1.0 {}
    solver.step();
    let prepare_ms = since(start);

    let start = ProcessTime::now();
    let name = |probe| Ok(gallery.classify(probe, options)?.label);
    let named = probes.iter().map(name).collect::<Result<Vec<_>>>()?;
    Ok(json!({ "ms": since(start) / probes.len() as f64, "prepareMs": prepare_ms, "named": named }))
}

fn finish<Solver: Iterate, Answer>(
    begin: impl Fn() -> occlusion_lab::Result<Solver>,
    answer: impl Fn(&Solver) -> Answer,
) -> Result<Value> {
    let start = ProcessTime::now();
    let mut solver = begin()?;
    solver.run();
    std::hint::black_box(answer(&solver));
    Ok(json!({ "ms": since(start) }))
}

fn import(path: &str, times: usize) -> Result<Value> {
    let start = ProcessTime::now();
    let mut builder = GalleryBuilder::new(WorkingSize::default());
    for _ in 0..times {
        builder.add_file(path, &read(path)?)?;
    }
    builder.build()?;
    Ok(json!({ "ms": since(start) }))
}

/// In milliseconds.
fn since(start: ProcessTime) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}
