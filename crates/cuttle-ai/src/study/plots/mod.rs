//! Plots, as SVG.

mod review;
mod training;

use std::error::Error;

use plotters::chart::MeshStyle;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::study::figure::Figure;

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn Error>>;

const WIDTH: u32 = 860;
/// The room above the axes for the title, and for each line of the legend.
const TITLE: u32 = 44;
const LEGEND_LINE: u32 = 22;
const BELOW: u32 = 56;
/// The room between panels, so that the words under one axis do not pass for the next one's heading.
const GAP: u32 = 36;
/// A generous width of a character of a label.
const CHARACTER: u32 = 9;
/// Okabe and Ito's colours, which stay apart for the colour-blind.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(213, 94, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];

fn colour(series: usize) -> RGBColor {
    COLOURS[series % COLOURS.len()]
}

fn font(size: u32, align: HPos) -> TextStyle<'static> {
    TextStyle::from(("sans-serif", size).into_font()).pos(Pos::new(align, VPos::Center))
}

/// The faint grid and the lettering that all plots share.
fn grid<'m, 'a, 'b, X: Ranged, Y: Ranged, B: DrawingBackend>(
    mesh: &'m mut MeshStyle<'a, 'b, X, Y, B>,
) -> &'m mut MeshStyle<'a, 'b, X, Y, B> {
    mesh.max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .bold_line_style(BLACK.mix(0.12))
        .label_style(("sans-serif", 16))
        .axis_desc_style(("sans-serif", 17))
}

/// Draws the title and the legend, and lets `draw` fill the `height` below them.
fn svg(title: &str, legend: &[String], height: u32, draw: impl Fn(&Canvas<'_>) -> Drawn) -> String {
    let longest = legend.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let step = 36 + CHARACTER * longest as u32;
    let across = ((WIDTH - 40) / step).max(1);
    let head = TITLE + LEGEND_LINE * (legend.len() as u32).div_ceil(across);
    let mut text = String::new();
    let mut paint = || -> Drawn {
        let canvas = SVGBackend::with_string(&mut text, (WIDTH, head + height)).into_drawing_area();
        canvas.fill(&WHITE)?;
        canvas.draw_text(title, &font(23, HPos::Left), (20, 22))?;
        for (index, name) in (0..).zip(legend) {
            let x = (26 + step * (index % across)) as i32;
            let y = (TITLE + 8 + LEGEND_LINE * (index / across)) as i32;
            canvas.draw(&Circle::new((x, y), 5, colour(index as usize).filled()))?;
            canvas.draw_text(name, &font(17, HPos::Left), (x + 10, y))?;
        }
        draw(&canvas.margin(head, 0, 0, 30))?;
        Ok(canvas.present()?)
    };
    paint().expect("drawing into a string cannot fail");
    text
}

/// A band for each row of the figure, with a dot and its interval for each column.
pub(crate) fn intervals(figure: &Figure) -> String {
    panels(&figure.title, std::slice::from_ref(figure))
}

/// The [`intervals`] of some figures with the same columns, one below the other.
pub(crate) fn panels(title: &str, figures: &[Figure]) -> String {
    let height = |figure: &Figure| {
        let (rows, columns) = (figure.rows.len() as u32, figure.columns.len() as u32);
        rows * if rows > 8 { 12 + 8 * columns } else { 22 + 11 * columns } + BELOW
    };
    let rows = figures.iter().flat_map(|figure| &figure.rows);
    let longest = rows.map(|row| row.label.chars().count()).max().unwrap_or(0);
    let total = figures.iter().map(|figure| height(figure) + GAP).sum::<u32>() - GAP;
    svg(title, &figures[0].columns, total, |canvas| {
        let mut rest = canvas.clone();
        for (index, figure) in figures.iter().enumerate() {
            if index > 0 {
                rest = rest.margin(GAP, 0, 0, 0);
            }
            let panel;
            (panel, rest) = rest.split_vertically(height(figure));
            draw_intervals(&panel, figure, 30 + (CHARACTER - 1) * longest as u32)?;
        }
        Ok(())
    })
}

fn draw_intervals(canvas: &Canvas<'_>, figure: &Figure, room_for_labels: u32) -> Drawn {
    let cells = || figure.rows.iter().flat_map(|row| row.cells.iter().flatten());
    let low = cells().map(|cell| cell.low).chain(figure.level).fold(f64::INFINITY, f64::min);
    let high = cells().map(|cell| cell.high).chain(figure.level).fold(low, f64::max);
    let margin = ((high - low) * 0.04).max(0.01);
    let (left, right) = (low - margin, high + margin);
    let (rows, columns) = (figure.rows.len() as u32, figure.columns.len() as u32);
    let mut chart = ChartBuilder::on(canvas)
        .margin_left(room_for_labels)
        .x_label_area_size(BELOW)
        .build_cartesian_2d(left..right, -f64::from(rows)..0.0)?;
    grid(&mut chart.configure_mesh())
        .disable_y_mesh()
        .x_label_formatter(&|x| format!("{}", (x * 1e4).round() / 1e4 + 0.0))
        .x_desc(format!("{} (bars are 95% intervals)", figure.unit))
        .draw()?;
    if let Some(level) = figure.level {
        let line = [(level, 0.0), (level, -f64::from(rows))];
        chart.draw_series([PathElement::new(line, BLACK.mix(0.7))])?;
    }
    for (index, row) in (0..).zip(&figure.rows) {
        let top = -f64::from(index);
        if index % 2 == 0 {
            let corners = [(left, top), (right, top - 1.0)];
            chart.draw_series([Rectangle::new(corners, BLACK.mix(0.04).filled())])?;
        }
        let label = Text::new(row.label.clone(), (-10, 0), font(17, HPos::Right));
        chart.draw_series([EmptyElement::at((left, top - 0.5)) + label])?;
        for (column, cell) in row.cells.iter().enumerate() {
            let Some(cell) = cell else { continue };
            let y = top - (column + 1) as f64 / f64::from(columns + 1);
            let (bar, colour) = ([(cell.low, y), (cell.high, y)], colour(column));
            chart.draw_series([PathElement::new(bar, colour.stroke_width(2))])?;
            chart.draw_series([Circle::new((cell.value, y), 4, colour.filled())])?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::estimate::Estimate;
    use crate::study::figure::Cell;

    #[test]
    fn panels_stand_apart() {
        let mut figure = Figure::new(&["column"], "id", "title", "unit");
        figure.row(&["column"], "row", |_| Some(Cell::percent(Estimate::share(0.5, 9.0), 9)));
        let height = |count: usize| -> u32 {
            let text = panels("title", &vec![figure.clone(); count]);
            text.split("height=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
        };
        let panel = height(1) - TITLE - LEGEND_LINE;
        assert_eq!(height(2), height(1) + GAP + panel);
    }
}
