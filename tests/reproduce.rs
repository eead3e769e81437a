//! A small cut of each experiment, through the program that `npm run reproduce` runs.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use image::GrayImage;
use occlusion_lab::experiment::seeded;
use occlusion_lab::gallery::{NamedArray, Values, to_npz};
use rand::RngExt;

/// An empty folder for one test.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reproduce").join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn attempt(folder: &Path, arguments: &str) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_reproduce"));
    if let Some(data) = std::env::var_os("OCCLUSION_LAB_DATA") {
        program.env("OCCLUSION_LAB_DATA", std::path::absolute(data).unwrap_or_default());
    }
    program.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

fn reproduce(folder: &Path, arguments: &str) {
    let Output { status, stderr, .. } = attempt(folder, arguments);
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
}

/// Runs on the real sets, if they are here.
fn on_real_data(name: &str, arguments: &str) -> Option<PathBuf> {
    common::data_file("baboon.png")?;
    let folder = scratch(name);
    reproduce(&folder, arguments);
    Some(folder)
}

fn written(folder: &Path, file: &str) -> String {
    let results = folder.join("results");
    let mut entries = fs::read_dir(&results).unwrap().map(|entry| entry.unwrap().path());
    let cut =
        entries.find(|path| path.file_name().unwrap().to_string_lossy().starts_with("cut-to-"));
    fs::read_to_string(cut.unwrap_or(results).join(file)).unwrap()
}

/// The numbers in the first row of an experiment's table that starts with `head`.
fn figures(folder: &Path, experiment: &str, head: &[&str]) -> Vec<f64> {
    let text = written(folder, &format!("{experiment}.csv"));
    let row = (csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap))
        .find(|row| row.iter().zip(head).all(|(cell, wanted)| cell == *wanted))
        .unwrap_or_else(|| panic!("no row {head:?} in\n{text}"));
    row.iter().filter_map(|cell| cell.parse().ok()).collect()
}

/// Four people, each a pattern of their own, under AR's three styles of name. In a scarf, each
/// looks like the next person, so a test that mixes up the shots cannot score as expected.
fn made_up_ar(name: &str) -> PathBuf {
    let folder = scratch(name);
    fs::create_dir(folder.join("ar")).unwrap();
    for (person, shot) in (0..4).flat_map(|person| (1..=26).map(move |shot| (person, shot))) {
        let looks_like = if (shot - 1) % 13 >= 10 { (person + 1) % 4 } else { person };
        let (mut pattern, mut grain) = (seeded(looks_like, [0, 0]), seeded(person, [1, shot]));
        let level = |_, _| [100 + pattern.random_range(0..30) + grain.random_range(0..4)].into();
        let file = match person {
            0 => format!("m-001-{shot}.bmp"),
            1 => format!("w-012-{shot}.png"),
            _ => format!("M-{person:03}-{shot:02}.bmp"),
        };
        GrayImage::from_fn(40, 50, level).save(folder.join("ar").join(file)).unwrap();
    }
    folder
}

#[test]
fn each_papers_ar_protocol_runs_on_files_named_as_ars_are() {
    let folder = made_up_ar("ar");
    reproduce(&folder, "--ar ar --cut 4 ar-msr ar-tnmr ar-lambda");
    assert_eq!(figures(&folder, "ar-msr", &["msr"]), [100.0, 100.0, 0.0]);
    assert_eq!(figures(&folder, "ar-msr", &["msr, published"]), [99.4, 97.1, 79.6]);
    assert_eq!(figures(&folder, "ar-tnmr", &["tnmr"]), [100.0, 0.0]);
    let by_lambda = figures(&folder, "ar-lambda", &["lighting"]);
    assert!(by_lambda[2] == 100.0 && by_lambda[5] < 50.0, "{by_lambda:?}");
    assert!(written(&folder, "ar-lambda.svg").contains("sunglasses"));
}

#[test]
fn a_page_is_refilled_between_its_markers() {
    let folder = made_up_ar("docs");
    let page = folder.join("page.md");
    fs::write(&page, "Before\n<!-- ar-msr -->\nstale\n<!-- /ar-msr -->\nAfter\n").unwrap();
    reproduce(&folder, "--ar ar --docs=page.md ar-msr");
    let table = written(&folder, "ar-msr.md");
    let expected = format!("Before\n<!-- ar-msr -->\n\n{table}\n<!-- /ar-msr -->\nAfter\n");
    assert_eq!(fs::read_to_string(page).unwrap(), expected);
}

#[test]
fn every_experiment_has_its_place_in_the_docs() {
    let help = String::from_utf8(attempt(&scratch("help"), "--help").stdout).unwrap();
    let pages = ["docs/tables/recognition.md", "docs/tables/recovery.md"];
    let page = pages.map(|path| fs::read_to_string(path).unwrap()).concat();
    let listed = help.split_once("Experiments:").unwrap().1.lines();
    let names: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"blocks"));
    for name in names {
        assert!(page.contains(&format!("<!-- /{name} -->")), "{name}");
    }
}

#[test]
fn recovery_of_random_matrices_needs_no_data() {
    let folder = scratch("recovery");
    reproduce(&folder, "--cut 1 grid planted noisy alpha");
    let [schatten, rpca] = ["schatten", "rpca"].map(|name| figures(&folder, "grid", &[name]));
    assert_eq!(schatten, [4.0, 4.0]);
    assert!((1.0..4.0).contains(&rpca[0]), "{rpca:?}");
    assert!(written(&folder, "grid.svg").contains("schatten, factored"));

    let matrix = "100 × 100, rank 10, 30% outliers";
    for (experiment, errors) in [("planted", 0.0..1e-4), ("noisy", 1e-3..2e-2)] {
        let [schatten, rpca] =
            ["schatten", "rpca"].map(|name| figures(&folder, experiment, &[matrix, name]));
        assert!(errors.contains(&schatten[0]) && schatten[2] == 10.0, "{schatten:?}");
        assert!(rpca[0] > 0.05, "{rpca:?}");
    }

    let by_alpha = figures(&folder, "alpha", &["schatten"]);
    assert!(by_alpha[0] < 1e-4 && by_alpha[1] > 1e-2, "{by_alpha:?}");
    assert!(written(&folder, "alpha.svg").contains("first α"));
}

#[test]
fn text_comes_off_and_cleaning_helps_clustering() {
    let Some(folder) = on_real_data("text", "--cut 1 text clustering") else { return };
    for pictures in ["built-in", "photos"] {
        let [schatten, rpca] = ["schatten", "rpca"]
            .map(|name| figures(&folder, "text", &[pictures, "random greys, 17%", name]));
        assert!(schatten[0] < rpca[0] / 5.0 && schatten[2] > 0.99, "{schatten:?} {rpca:?}");
    }
    let [alone, rpca, schatten] = ["lrr alone", "after rpca", "after schatten"]
        .map(|method| figures(&folder, "clustering", &["10", "10", method])[2]);
    assert!(rpca.min(schatten) > alone + 15.0, "{alone} {rpca} {schatten}");
}

#[test]
fn on_the_studio_the_residual_is_the_cover() {
    let Some(folder) = on_real_data("studio", "--cut 24 --methods msr studio") else { return };
    for cover in ["photos", "built-in photo"] {
        let found = figures(&folder, "studio", &[cover, "msr"]);
        let [right, .., confident, under_cover] = found[..] else { panic!("{found:?}") };
        assert!(right.min(confident) > 90.0 && under_cover > 80.0, "{found:?}");
    }
}

#[test]
fn mistakes_are_named() {
    let folder = scratch("mistakes");
    fs::create_dir(folder.join("CroppedYale")).unwrap();
    for (arguments, message) in [
        ("--data nowhere", "nowhere does not exist"),
        ("--data . orl", "holds no att_faces.zip"),
        ("--data . lighting", "holds no Extended Yale B pictures"),
        ("ar-msr", "--ar PATH"),
        ("--ar nowhere ar-msr", "cannot read nowhere"),
        ("--methods best", "best"),
        ("blocs", "blocks"),
        ("--docs --cut 3", "cannot be used with"),
    ] {
        let Output { status, stderr, .. } = attempt(&folder, arguments);
        let said = String::from_utf8_lossy(&stderr);
        assert!(!status.success() && said.contains(message), "{arguments}: {said}");
    }
}

#[test]
fn yale_b_favours_the_robust_methods() {
    let cut =
        "--cut 12 --methods msr,lrc,lga blocks lighting photos first-16 random-splits figure-7";
    let Some(folder) = on_real_data("yale", cut) else { return };
    let row = |experiment, method| figures(&folder, experiment, &[method]);
    let [msr, lrc, lga] = ["msr", "lrc", "lga"].map(|method| row("blocks", method));
    assert!(msr[0] == 100.0 && msr[4] > lrc[4] && lga[7] > msr[7], "{msr:?} {lrc:?} {lga:?}");
    assert!(row("lighting", "lga")[1] > row("lighting", "msr")[1]);
    assert!(row("photos", "lga")[0] > 80.0);
    assert!(row("first-16", "lga")[0] > 80.0);
    assert!(row("random-splits", "msr")[0] > 80.0);
    let error = |method| figures(&folder, "figure-7", &["30%", method])[0];
    assert!(error("msr") < error("lrc"));
    assert_eq!(written(&folder, "figure-7.svg").matches("<image").count(), 3 * 7);
    assert!(written(&folder, "blocks.svg").contains("share covered"));
}

#[test]
fn orl_shows_what_each_method_is_good_at() {
    let cut = "--cut 20 --methods msr,lga orl shapes stand-in cant-tell";
    let Some(folder) = on_real_data("orl", cut) else { return };
    let covered = figures(&folder, "orl", &["56 × 46", "60% baboon"]);
    assert!(covered[0] > 80.0 && covered[0] > covered[1], "lga, then msr: {covered:?}");
    let shapes = figures(&folder, "shapes", &["msr"]);
    assert!(shapes[1] > shapes[2], "a level bar has the lower rank: {shapes:?}");
    assert!(figures(&folder, "stand-in", &["lga"]).iter().all(|rate| *rate > 70.0));
    for accepted in figures(&folder, "cant-tell", &["lga"]).chunks(3) {
        assert!(accepted[0] > 60.0 && accepted[1] < 40.0 && accepted[2] < 40.0, "{accepted:?}");
    }
}

#[test]
fn parameters_matter() {
    let Some(folder) = on_real_data("parameters", "--cut 12 lambda rank rules") else { return };
    let by_lambda = figures(&folder, "lambda", &["Yale B, 50% baboon"]);
    assert!(by_lambda[2] > 70.0 && by_lambda[5] < 20.0, "{by_lambda:?}");
    let by_rank = figures(&folder, "rank", &[]);
    assert!(by_rank.iter().any(|rate| *rate > by_rank[0]), "{by_rank:?}");
    let by_rule = figures(&folder, "rules", &["Yale B, 50% black block"]);
    assert!(by_rule[0] > by_rule[1], "{by_rule:?}");
}

#[test]
fn results_do_not_depend_on_threads_or_company() {
    let Some(alone) = on_real_data("alone", "--cut 30 --threads 1 --methods crc shapes") else {
        return;
    };
    let company = on_real_data("company", "--cut 30 --threads 3 --methods lrc,crc shapes").unwrap();
    assert_eq!(figures(&alone, "shapes", &["crc"]), figures(&company, "shapes", &["crc"]));
}

#[test]
fn a_gallery_of_arrays_is_measured_in_the_layout_given() {
    let folder = scratch("own");
    let level = |picture: u32| {
        let (mut pattern, mut grain) = (seeded(picture / 5, [0, 0]), seeded(picture, [1, 0]));
        (0..600).map(move |_| pattern.random::<f32>() + 0.1 * grain.random::<f32>())
    };
    let array = |name: &str, shape, values| NamedArray { name: name.into(), shape, values };
    let arrays = [
        array("X", vec![15, 600], Values::Singles((0..15).flat_map(level).collect())),
        array("y", vec![15], Values::Texts((0..15).map(|at| format!("p{}", at / 5)).collect())),
    ];
    fs::write(folder.join("own.npz"), to_npz(&arrays).unwrap()).unwrap();
    let refusal = attempt(&folder, "--gallery own.npz").stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("the shape is ambiguous"));
    reproduce(&folder, "--gallery own.npz --width 20 --methods msr");
    assert_eq!(figures(&folder, "own", &["msr"])[..2], [100.0, 100.0]);
}
