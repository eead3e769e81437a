//! How an array's values make pictures: their size, and the order of their pixels.

use serde::{Deserialize, Serialize};

use crate::arrays::{Axis, Format};
use crate::error::{Error, Result, ensure};

/// Of a size that is offered, its longer side to its shorter.
const MOST_ELONGATION: usize = 4;
const SIZES_OFFERED: usize = 3;
const SAMPLED_PICTURES: usize = 16;
/// A square is in doubt if another size makes neighbouring pixels differ by less than this share.
const CLEARLY_SMOOTHER: f64 = 0.8;

/// A width and a height, as far as they are known.
pub(super) type Sides = [Option<usize>; 2];

/// The order of a picture's pixels in an array.
#[derive(Serialize, Deserialize, Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PixelOrder {
    /// Row by row, which is NumPy's.
    Rows,
    /// Column by column, which is MATLAB's.
    Columns,
}

/// What the caller knows of the pictures in a `.mat` or `.npz`.
#[derive(Deserialize, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Layout {
    /// Of a picture that is stored as a row. Either side settles the other.
    pub width: Option<usize>,
    /// Likewise.
    pub height: Option<usize>,
    /// By default the format's own. The other transposes a stack's pictures.
    pub order: Option<PixelOrder>,
}

/// One whole way to read them.
#[derive(Serialize, Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FullLayout {
    /// Of each picture.
    pub width: usize,
    /// Likewise.
    pub height: usize,
    /// Of its pixels.
    pub order: PixelOrder,
}

/// The ways in which an array could be read.
#[derive(Serialize, Debug, Clone, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Layouts {
    /// The one in use, unless the size is ambiguous.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<FullLayout>,
    /// The likeliest sizes first, each in the format's own order and then in the other.
    pub choices: Vec<FullLayout>,
    #[serde(skip)]
    own_order: Option<PixelOrder>,
}

fn orders_of(format: Format) -> [PixelOrder; 2] {
    use PixelOrder::{Columns, Rows};
    if format == Format::Mat { [Columns, Rows] } else { [Rows, Columns] }
}

/// With `run` pixels stored in a line, and `lines` of those.
fn in_lines(run: usize, lines: usize, order: PixelOrder) -> FullLayout {
    let (width, height) = if order == PixelOrder::Rows { (run, lines) } else { (lines, run) };
    FullLayout { width, height, order }
}

impl Layouts {
    pub(super) fn of_stack(
        [width, height]: [usize; 2],
        format: Format,
        given: Layout,
    ) -> Result<Self> {
        let [own, other] = orders_of(format);
        let transposed = FullLayout { width: height, height: width, order: other };
        let choices = vec![FullLayout { width, height, order: own }, transposed];
        let chosen = choices[usize::from(given.order == Some(other))];
        let FullLayout { width, height, .. } = chosen;
        ensure!(
            given.width.is_none_or(|it| it == width) && given.height.is_none_or(|it| it == height),
            "its pictures are {width} × {height}, and not of the layout's size"
        );
        Ok(Self { chosen: Some(chosen), choices, own_order: Some(own) })
    }

    /// `pixel` takes the places of a picture, of which there are `count`, and of a value in it.
    pub(super) fn of_rows(
        count: usize,
        area: usize,
        pixel: &dyn Fn(usize, usize) -> f64,
        format: Format,
        given: Layout,
        hints: [Sides; 2],
    ) -> Result<Self> {
        let orders = orders_of(format);
        let order = given.order.unwrap_or(orders[0]);
        let with_sides = |[width, height]: Sides| {
            let width = width.or(area.checked_div(height.unwrap_or(0)))?;
            let height = height.or(area.checked_div(width))?;
            (width.checked_mul(height)? == area).then_some(FullLayout { width, height, order })
        };
        let sides = [given.width, given.height];
        ensure!(
            sides == [None; 2] || with_sides(sides).is_some(),
            "its pictures have {area} pixels, which the layout's size does not make"
        );
        // At the true length of a line, each pixel is like the one a line later.
        let roughness = |run: usize| {
            let pictures = (0..count).step_by(count.div_ceil(SAMPLED_PICTURES));
            let step = |it| (run..area).map(move |at| (pixel(it, at) - pixel(it, at - run)).abs());
            pictures.flat_map(step).sum::<f64>() / (area - run) as f64
        };
        let is_plausible =
            |run: &usize| area.is_multiple_of(*run) && *run <= MOST_ELONGATION * (area / run);
        let runs = ((area / MOST_ELONGATION).isqrt().max(2)..area).filter(is_plausible);
        let mut runs = Vec::from_iter(runs.map(|run| (roughness(run), run)));
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let square = runs.iter().find(|(_, run)| run * run == area);
        let square = square.filter(|square| runs[0].0 >= CLEARLY_SMOOTHER * square.0);
        let hinted = hints.into_iter().filter(|sides| !sides.contains(&None)).find_map(with_sides);
        let chosen = with_sides(sides).or(hinted).or(square.map(|it| in_lines(it.1, it.1, order)));
        let both = |(_, run): &(f64, usize)| orders.map(|order| in_lines(*run, area / run, order));
        let choices = Vec::from_iter(runs.iter().take(SIZES_OFFERED).flat_map(both));
        ensure!(
            chosen.is_some() || !choices.is_empty(),
            "rows of {area} values make no picture of a usual shape; save the pictures as a stack"
        );
        Ok(Self { chosen, choices, own_order: None })
    }

    pub(super) fn chosen(&self) -> Result<FullLayout> {
        self.chosen.ok_or_else(|| {
            let FullLayout { width, height, .. } = self.choices[0];
            Error::new(format!(
                "the shape is ambiguous: rows of {} values do not say how wide a picture is, \
                 though {width} wide by {height} high looks likely; give the file a layout with \
                 its width, or save the pictures as a stack",
                width * height
            ))
        })
    }

    /// How far apart a pixel's neighbours to the right and below are stored.
    pub(super) fn strides(&self, chosen: FullLayout, pixels: &[Axis]) -> [usize; 2] {
        let first = pixels[0].stride;
        match (pixels.get(1), chosen.order) {
            (Some(second), order) if Some(order) == self.own_order => [second.stride, first],
            (Some(second), _) => [first, second.stride],
            (None, PixelOrder::Rows) => [first, chosen.width * first],
            (None, PixelOrder::Columns) => [chosen.height * first, first],
        }
    }
}
