//! Measuring the methods.
//!
//! A [`Protocol`] makes seeded trials, and reads their figures as a [`Table`] and [`Chart`]s.
//! [`Accuracy`] is the classifiers' protocol, and [`recovery`] has the rest. A [`Run`] steps through
//! one for the page; the `reproduce` program runs its trials in parallel.

mod accuracy;
pub mod ar;
mod chart;
mod condition;
mod design;
mod faces;
mod occluder;
mod predictions;
mod protocol;
mod rate;
pub mod recovery;
mod restoring;
mod table;
mod test_set;
pub mod yale;

pub use accuracy::{Accuracy, Contender, OwnMethod, Verdict};
pub use chart::{Axes, Chart, Failure, HeatChart, LineChart, MeasuredPoint, Series};
pub use condition::{Condition, Cover, OwnCover};
pub use faces::{Face, OTHERS, Partition, others, read_faces, read_faces_as};
pub use occluder::{OCCLUDERS, Occluder};
pub use predictions::Predictions;
pub use protocol::{Figures, Protocol, Run, Trial};
pub use rate::Rate;
pub use restoring::Covered;
pub use table::{Cell, Table};
pub use test_set::TestSet;

pub use crate::random::seeded;
