//! The wasm module's SIMD kernels against the native ones, through the solvers that use them.

use std::process::{Command, Stdio};

use occlusion_lab::recover::{norms, singular_values};
use occlusion_lab::{Gallery, Options, Picture, WorkingSize, recover};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

/// Odd sides and counts, so that every kernel has a remainder.
const WIDTH: usize = 37;
const HEIGHT: usize = 43;
const PHOTOS: usize = 35;
/// Sums in another order differ by rounding; a wrong lane or remainder differs by far more.
const TOLERANCE: f64 = 1e-3;

fn picture(level: impl FnMut(usize) -> f32) -> Picture {
    Picture::new(WIDTH, HEIGHT, (0..WIDTH * HEIGHT).map(level).collect()).unwrap()
}

/// A fixed number of steps, since rounding could move the step at which a solver stops.
fn classifiers() -> Vec<Value> {
    let stepped = |method| json!({ "method": method, "tolerance": 1e-9, "maxIterations": 8 });
    let direct = |method| json!({ "method": method });
    let stepped = ["msr", "tnmr", "src", "rsc"].map(stepped);
    stepped.into_iter().chain(["lga", "crc", "lrc"].map(direct)).collect()
}

fn options(json: &Value) -> Options {
    let set = |options: Options, (name, value): (&String, &Value)| match value.as_str() {
        Some(text) => options.with(name, text),
        None => options.with(name, value.as_f64().unwrap()),
    };
    json.as_object().unwrap().iter().fold(Options::default(), set)
}

fn from_wasm(inputs: &Value) -> Value {
    let mut node = Command::new("node")
        .arg("tests/kernels/answer.js")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    serde_json::to_writer(std::io::BufWriter::new(node.stdin.take().unwrap()), inputs).unwrap();
    let output = node.wait_with_output().unwrap();
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A list of numbers is held to a share of its largest, and a lone one to a share of itself.
fn assert_alike(native: &Value, wasm: &Value, path: &str, scale: f64) {
    match native {
        Value::Object(fields) => {
            for (name, field) in fields {
                assert_alike(field, &wasm[name], &format!("{path}.{name}"), 0.0);
            }
        }
        Value::Array(items) => {
            assert_eq!(Some(items.len()), wasm.as_array().map(Vec::len), "{path}");
            let largest = items.iter().filter_map(Value::as_f64).map(f64::abs).fold(0.0, f64::max);
            for (at, item) in items.iter().enumerate() {
                assert_alike(item, &wasm[at], &format!("{path}[{at}]"), largest);
            }
        }
        Value::Number(number) => {
            let (native, wasm) = (number.as_f64().unwrap(), wasm.as_f64().expect(path));
            let is_close = (native - wasm).abs() <= TOLERANCE * scale.max(native.abs());
            assert!(is_close, "{path}: {native} natively, {wasm} in wasm");
        }
        _ => assert_eq!(native, wasm, "{path}"),
    }
}

#[test]
fn wasm_answers_as_the_native_code_does() {
    if !std::path::Path::new("dist/api.js").exists() {
        return eprintln!("skipped the comparison with wasm: run `npm run build` first");
    }
    let mut rng = Pcg64::seed_from_u64(1);
    let people = [(); 7].map(|()| picture(|_| rng.random_range(0.0..160.0)));
    let mut photo = |person: usize| {
        picture(|at| (people[person].data()[at] + rng.random_range(0.0..90.0)).round())
    };
    let bytes = Vec::from_iter((0..PHOTOS).map(|at| photo(at % 7)));
    let face = photo(3);
    let probe = picture(|at| if at / WIDTH < 9 { 20.0 } else { face.data()[at] });
    // Whole levels go into the byte matrix, and fractions into the float one.
    let floats = Vec::from_iter(bytes.iter().map(|one| picture(|at| one.data()[at] / 7.0)));
    let matrix = picture(|at| {
        let (row, column) = ((at / WIDTH) as f32, (at % WIDTH) as f32);
        let error = if rng.random_bool(0.05) { rng.random_range(2.0..5.0) } else { 0.0 };
        row.sin() * column.cos() + (0.3 * row).cos() * (0.7 * column).sin() + error
    });
    let recoveries = ["rpca", "schatten"].map(|method| json!({ "method": method }));
    let galleries = [bytes, floats].map(|photos| {
        Vec::from_iter(photos.into_iter().enumerate().map(|(at, one)| ((at % 7).to_string(), one)))
    });

    let wasm = from_wasm(&json!({
        "galleries": galleries, "probe": probe, "classifiers": classifiers(),
        "matrix": matrix, "recoveries": recoveries,
    }));

    let classified = galleries.map(|photos| {
        let gallery = Gallery::from_images(photos, WorkingSize::default()).unwrap();
        let classify = |json: &Value| gallery.classify(&probe, &options(json)).unwrap();
        Vec::from_iter(classifiers().iter().map(classify))
    });
    let recovered = recoveries.map(|json| {
        let result = recover(&matrix, &options(&json)).unwrap();
        json!({ "lowRank": result.low_rank, "sparse": result.sparse, "rank": result.rank })
    });
    let native = json!({
        "classified": classified, "recovered": recovered,
        "norms": norms(&probe).unwrap(), "singularValues": singular_values(&probe).unwrap(),
    });
    assert_alike(&native, &wasm, "", 0.0);
}
