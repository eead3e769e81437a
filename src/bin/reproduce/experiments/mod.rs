//! The experiments. A row here is a name on the command line and a table in `docs/tables/`.

mod disguise;
mod follow;
mod orl;
mod own;
mod parameters;
mod published;
mod reconstructions;
mod recovery;
mod restore;
mod strangers;
mod studio;
mod yale;

use anyhow::Result;

use crate::data::Set::{self, Ar, Baboon, Clip, Orl, Own, Photos, Yale};
use crate::lab::Lab;
use crate::output::Report;

pub struct Experiment {
    pub name: &'static str,
    pub summary: &'static str,
    pub needs: &'static [Set],
    /// The classifiers that it compares unless told otherwise; `None` is every method.
    pub methods: Option<&'static [&'static str]>,
    pub run: fn(&Lab) -> Result<Report>,
}

const MSR_PAPER: &[&str] = &["msr", "lrc", "crc", "src", "rsc", "cesr", "lga"];
const TNMR_PAPER: &[&str] =
    &["tnmr", "nmr", "lrc", "crc", "src", "rsc", "cesr", "hq-a", "hq-m", "ssec", "lga"];

pub static EXPERIMENTS: &[Experiment] = &[
    Experiment {
        name: "blocks",
        summary: "Yale B under baboon blocks of 10 to 90%",
        needs: &[Yale, Baboon],
        methods: None,
        run: yale::blocks,
    },
    Experiment {
        name: "lighting",
        summary: "Yale B, lighting subsets 2 to 4, 1 to 4 and 1 to 5",
        needs: &[Yale],
        methods: None,
        run: yale::lighting,
    },
    Experiment {
        name: "photos",
        summary: "Yale B under other photos, at 80 and 90%",
        needs: &[Yale, Photos],
        methods: Some(&["lga"]),
        run: yale::photos,
    },
    Experiment {
        name: "orl",
        summary: "ORL covered, larger, blurred, shifted, and with one photo a person",
        needs: &[Orl, Baboon],
        methods: Some(&["msr", "lga"]),
        run: orl::robustness,
    },
    Experiment {
        name: "cant-tell",
        summary: "Who is accepted with 3, 10 and 30 of ORL's people enrolled",
        needs: &[Orl, Baboon, Photos],
        methods: None,
        run: strangers::cant_tell,
    },
    Experiment {
        name: "cant-tell-more",
        summary: "The same with fewer people or photos, at other sizes, and on Yale B",
        needs: &[Orl, Yale, Baboon],
        methods: Some(&["msr", "lga"]),
        run: strangers::other_galleries,
    },
    Experiment {
        name: "shapes",
        summary: "ORL under a level bar, a diagonal bar and strokes",
        needs: &[Orl],
        methods: Some(&["msr", "src"]),
        run: orl::shapes,
    },
    Experiment {
        name: "stand-in",
        summary: "ORL with a drawn shadow, sunglasses and scarf: a stand-in for AR",
        needs: &[Orl],
        methods: None,
        run: disguise::stand_in,
    },
    Experiment {
        name: "studio",
        summary: "The Studio's simulated light, under photos of 30 to 90%",
        needs: &[Photos],
        methods: Some(&["msr", "tnmr", "src", "lga"]),
        run: studio::covered,
    },
    Experiment {
        name: "first-16",
        summary: "Yale B, each person's first 16 pictures against the other 48",
        needs: &[Yale],
        methods: Some(MSR_PAPER),
        run: yale::first_16,
    },
    Experiment {
        name: "figure-7",
        summary: "Reconstructions of a Yale B face under 10, 30 and 50% blocks",
        needs: &[Yale, Baboon],
        methods: Some(&["msr", "src", "rsc", "cesr", "lga"]),
        run: reconstructions::figure_7,
    },
    Experiment {
        name: "restore",
        summary: "The face under photos, a scarf and strokes, on the Studio, Yale B and Snapshots",
        needs: &[Yale, Photos],
        methods: Some(&["msr"]),
        run: restore::damage,
    },
    Experiment {
        name: "follow",
        summary: "A face followed through the FaceOcc2 clip, enrolled and not",
        needs: &[Clip],
        methods: Some(&["msr", "lga"]),
        run: follow::behind_a_book,
    },
    Experiment {
        name: "lambda",
        summary: "msr's λ, on Yale B under blocks and on the stand-in for AR",
        needs: &[Yale, Orl, Baboon],
        methods: Some(&["msr"]),
        run: parameters::lambda,
    },
    Experiment {
        name: "rank",
        summary: "tnmr's r, on Yale B from subset 1 to 5",
        needs: &[Yale],
        methods: Some(&["tnmr"]),
        run: parameters::rank,
    },
    Experiment {
        name: "rules",
        summary: "tnmr's two decision rules, under blocks and hard lighting",
        needs: &[Yale, Orl, Baboon],
        methods: Some(&["tnmr"]),
        run: parameters::rules,
    },
    Experiment {
        name: "random-splits",
        summary: "Yale B, ten random splits of 32 pictures a person against the rest",
        needs: &[Yale],
        // On 1,216 atoms and 12,160 probes, src and cesr would add an hour or two.
        methods: Some(&["msr", "lrc", "crc", "rsc", "lga"]),
        run: yale::random_splits,
    },
    Experiment {
        name: "grid",
        summary: "Low-rank recovery of random matrices, by rank and share of outliers",
        needs: &[],
        methods: Some(&[]),
        run: |lab| recovery::synthetic(lab, "grid"),
    },
    Experiment {
        name: "completion",
        summary: "The same by rank and share of missing entries",
        needs: &[],
        methods: Some(&[]),
        run: |lab| recovery::synthetic(lab, "completion"),
    },
    Experiment {
        name: "planted",
        summary: "Recovery of square, tall and wide random matrices",
        needs: &[],
        methods: Some(&[]),
        run: |lab| recovery::synthetic(lab, "planted"),
    },
    Experiment {
        name: "noisy",
        summary: "Those with 1% dense noise",
        needs: &[],
        methods: Some(&[]),
        run: |lab| recovery::synthetic(lab, "noisy"),
    },
    Experiment {
        name: "awkward",
        summary: "Recovery of narrow tables, offsets, gaps, ink, videos and photos",
        needs: &[Photos, Yale, Orl],
        methods: Some(&[]),
        run: recovery::awkward,
    },
    Experiment {
        name: "text",
        summary: "Text taken off pictures of rank 10",
        needs: &[Photos],
        methods: Some(&[]),
        run: recovery::text,
    },
    Experiment {
        name: "clustering",
        summary: "Faces under white blocks, clustered with and without cleaning",
        needs: &[Orl, Yale],
        methods: Some(&[]),
        run: recovery::clustering,
    },
    Experiment {
        name: "alpha",
        summary: "schatten's first α",
        needs: &[],
        methods: Some(&[]),
        run: |lab| recovery::synthetic(lab, "alpha"),
    },
    Experiment {
        name: "ar-msr",
        summary: "AR as Chen et al. split it (needs --ar)",
        needs: &[Ar],
        methods: Some(MSR_PAPER),
        run: disguise::ar_msr,
    },
    Experiment {
        name: "ar-tnmr",
        summary: "AR as the truncated nuclear norm paper splits it (needs --ar)",
        needs: &[Ar],
        methods: Some(TNMR_PAPER),
        run: disguise::ar_tnmr,
    },
    Experiment {
        name: "ar-lambda",
        summary: "msr's λ on AR (needs --ar)",
        needs: &[Ar],
        methods: Some(&["msr"]),
        run: parameters::ar_lambda,
    },
    Experiment {
        name: "own",
        summary: "Your faces under a photo, at 0 to 80% (needs --gallery)",
        needs: &[Own],
        methods: None,
        run: own::covered,
    },
];
