//! Finding labelled pictures among a file's arrays, whatever they are called.

use super::layout::{Layout, Layouts, Sides};
use crate::arrays::{Array, Axis, Contents, Format, listed};
use crate::error::{Error, Result, ensure};
use crate::limits::check_picture;
use crate::picture::{Levels, Picture, Scale, rgba_to_grey};

/// Parts of names that settle which of several lists holds the labels.
const LABEL_WORDS: [&str; 7] = ["gnd", "y", "target", "targets", "class", "classes", "subject"];
/// The fewest values that could be a picture.
const LEAST_PIXELS: usize = 16;

/// An array of pictures, with a label for each.
pub(super) struct Stack {
    array: Array,
    pub labels: Vec<String>,
    pictures: Axis,
    /// One axis if a picture is a row, else two.
    pixels: Vec<Axis>,
    colours: Option<Axis>,
    /// One for all, so that a dark picture stays dark.
    scale: Scale,
    pub layouts: Layouts,
}

impl Stack {
    /// Every array that has labels. `hint` is a size that rows may have, where `layout` gives none.
    pub fn all(format: Format, bytes: &[u8], layout: Layout, hint: Sides) -> Result<Vec<Self>> {
        let arrays = format.read(bytes)?;
        let hints = [hint, ["width", "height"].map(|name| whole_number(&arrays, name))];
        let lists = Vec::from_iter(arrays.iter().filter_map(|it| Some((it, labels_in(it)?))));
        let mut pairs: Vec<(usize, usize, usize)> = Vec::new();
        let mut by_depth = Vec::from_iter(arrays.iter().enumerate());
        by_depth.sort_by_key(|(_, array)| std::cmp::Reverse(array.axes.len().min(3)));
        for (at, array) in by_depth.into_iter().filter(|(_, array)| array.numbers().is_some()) {
            let Some((list, axis)) = list_for(array, &lists, format)? else { continue };
            // A set may come both as a stack and as rows.
            match pairs.iter().find(|pair| pair.1 == list).map(|pair| &arrays[pair.0]) {
                Some(taken) => {
                    ensure!(
                        taken.axes.len() > array.axes.len(),
                        "{} could each be the pictures for {}; save only one of them",
                        listed([taken, array]),
                        lists[list].0.name
                    );
                }
                None => pairs.push((at, list, axis)),
            }
        }
        ensure!(
            !pairs.is_empty(),
            "it needs an array of pictures and a list (not one-hot) with a label for each, but holds {}",
            listed(&arrays)
        );
        let lists = Vec::from_iter(lists.into_iter().map(|(_, labels)| labels));
        let stack = |(at, array)| {
            let &(_, list, axis) = pairs.iter().find(|pair| pair.0 == at)?;
            Some(Self::new(array, lists[list].clone(), axis, format, layout, hints))
        };
        arrays.into_iter().enumerate().filter_map(stack).collect()
    }

    fn new(
        array: Array,
        labels: Vec<String>,
        axis: usize,
        format: Format,
        layout: Layout,
        hints: [Sides; 2],
    ) -> Result<Self> {
        super::check_count(labels.len())?;
        let about = |error: Error| error.about(&array.name);
        let mut pixels = array.axes.clone();
        let pictures = pixels.remove(axis);
        let is_colour = |at: &usize| pixels.len() == 3 && matches!(pixels[*at].length, 3 | 4);
        let colours = [2, 0].into_iter().find(is_colour).map(|at| pixels.remove(at));
        ensure!(pixels.len() <= 2, "{} has too many dimensions for pictures", listed([&array]));
        let sample = array.numbers().expect("only numbers are paired with labels");
        let scale = Scale::fitting((0..array.len()).map(sample)).map_err(about)?;
        let layouts = match pixels[..] {
            [rows, columns] => Layouts::of_stack([columns.length, rows.length], format, layout),
            _ => {
                let pixel = |picture, at| sample(picture * pictures.stride + at * pixels[0].stride);
                Layouts::of_rows(labels.len(), pixels[0].length, &pixel, format, layout, hints)
            }
        };
        let layouts = layouts.map_err(about)?;
        Ok(Self { array, labels, pictures, pixels, colours, scale, layouts })
    }

    pub fn name(&self) -> &str {
        &self.array.name
    }

    pub fn picture(&self, index: usize) -> Result<Levels> {
        let chosen = self.layouts.chosen().map_err(|error| error.about(self.name()))?;
        check_picture(chosen.width, chosen.height)?;
        let [across, down] = self.layouts.strides(chosen, &self.pixels);
        let sample = self.array.numbers().expect("only numbers are paired with labels");
        let level = |at: usize| self.scale.level(sample(index * self.pictures.stride + at));
        let places = (0..chosen.height).flat_map(|y| (0..chosen.width).map(move |x| [x, y]));
        let places = places.map(|[x, y]| x * across + y * down);
        let levels: Vec<_> = match self.colours {
            None => places.map(level).collect(),
            Some(Axis { stride, .. }) => {
                let colour = |at| [level(at), level(at + stride), level(at + 2 * stride), u8::MAX];
                rgba_to_grey(&Vec::from_iter(places.flat_map(colour)))
            }
        };
        let levels = levels.into_iter().map(f32::from).collect();
        Ok(Levels::rounded(&Picture::computed(chosen.width, chosen.height, levels), 1.0))
    }
}

fn whole_number(arrays: &[Array], name: &str) -> Option<usize> {
    let array = arrays.iter().find(|it| it.name.eq_ignore_ascii_case(name) && it.len() == 1)?;
    Some(array.numbers()?(0) as usize)
}

/// A list of texts or of whole numbers.
fn labels_in(array: &Array) -> Option<Vec<String>> {
    let [Axis { length: 2..=crate::limits::MOST_VALUES, .. }] = array.axes[..] else { return None };
    match &array.contents {
        Contents::Texts(texts) => Some(texts.clone()),
        Contents::Numbers(number) => (0..array.len())
            .map(|at| (number(at).fract() == 0.0).then(|| number(at).to_string()))
            .collect(),
        Contents::Unreadable(_) => None,
    }
}

fn words_of(name: &str) -> Vec<String> {
    let mut parted = String::new();
    for (before, letter) in " ".chars().chain(name.chars()).zip(name.chars()) {
        parted.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        parted.extend(letter.to_lowercase());
    }
    parted.split(|letter: char| !letter.is_alphanumeric()).map(Into::into).collect()
}

/// The list that labels this array, and the axis along which it does: the first or the last.
fn list_for(
    array: &Array,
    lists: &[(&Array, Vec<String>)],
    format: Format,
) -> Result<Option<(usize, usize)>> {
    let Some(last) = array.axes.len().checked_sub(1) else { return Ok(None) };
    let ends = if format == Format::Mat && last > 1 { [last, 0] } else { [0, last] };
    let own_words = words_of(&array.name);
    let mut fits = Vec::new();
    for (at, (list, labels)) in lists.iter().enumerate() {
        let is_count = |axis: &usize| array.axes[*axis].length == labels.len();
        let axis = ends.into_iter().find(is_count);
        let words = words_of(&list.name);
        // `X_test` goes with `y_test`. Labels repeat, where file names and indices do not.
        let likeness = (
            own_words.iter().any(|own| {
                words.contains(own) || (own.len() > 3 && list.name.to_lowercase().contains(own))
            }),
            words.iter().any(|word| LABEL_WORDS.contains(&word.as_str()) || word.contains("label")),
            std::collections::BTreeSet::from_iter(labels).len() < labels.len(),
        );
        let is_pictures = array.len() >= LEAST_PIXELS * labels.len();
        fits.extend(axis.filter(|_| is_pictures).map(|axis| (likeness, at, axis)));
    }
    let best = fits.iter().map(|fit| fit.0).max();
    fits.retain(|fit| Some(fit.0) == best);
    ensure!(
        fits.len() < 2,
        "{} could each be the labels of {}; name the right one “labels”",
        listed(fits.iter().map(|fit| lists[fit.1].0)),
        array.name
    );
    Ok(fits.pop().map(|(_, list, axis)| (list, axis)))
}
