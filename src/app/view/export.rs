//! The picture on screen, laid out again for a file.

use crate::app::App;
use crate::components::board::History;
use crate::context::{ExportStatus, Tab};
use crate::picture::animation::{self, Frames};
use crate::picture::file::{ImageFormat, PictureFile, TooLongError, Width};
use crate::picture::puzzle_export::{PuzzleExport, Views};
use crate::picture::tower_export::{self, TowerExport};
use crate::picture::{Emphasis, PuzzleView, ResolvedPalette};
use crate::settings::palette::Rgb;
use crate::tabs::hanoi::{self, Mode};
use crate::tabs::{KeyUse, learn, solves};
use crate::widgets::{FrameLayout, Subject};

/// `placed` is of the app as it is now.
pub fn artwork(
    app: &App,
    placed: &FrameLayout,
    format: ImageFormat,
) -> Result<(PictureFile, Width), ExportStatus> {
    let settings = &app.ctx.settings;
    let inks = ResolvedPalette::new(settings, settings.background(&app.ctx.detected));
    let made = if app.tab == Tab::Learn && app.learn.sheet.is_some() {
        let still = learn::view::poster::scene(&app.ctx);
        let paper = Rgb([u8::MAX; 3]);
        let film = animation::from_still(still.clone());
        PictureFile::new(format, still, || Ok(film), Some(paper), paper)
            .map(|it| (it, learn::view::poster::WIDTH))
    } else if app.tab == Tab::Hanoi {
        tower(app, inks, format)
    } else {
        let (poster, portrait) = poster(app, placed, inks).ok_or(ExportStatus::NoPicture)?;
        cube(poster, portrait, history(app), format)
    };
    made.map_err(|TooLongError| ExportStatus::TooLong)
}

fn poster<'a>(
    app: &App,
    placed: &'a FrameLayout,
    palette: ResolvedPalette,
) -> Option<(PuzzleExport, &'a PuzzleView)> {
    let mut solid = None;
    let mut net = None;
    for figure in &placed.figures {
        match &figure.subject {
            Subject::Solid { portrait, staging, .. } => solid = Some((portrait, *staging)),
            Subject::Net(portrait, _) => net = Some((portrait, app.ctx.staging())),
            Subject::Pegs | Subject::Drawing => {}
        }
    }
    let (views, (portrait, options)) = match (solid, net) {
        (Some(solid), Some(_)) => (Views::Both, solid),
        (Some(solid), None) => (Views::Solid, solid),
        (None, net) => (Views::Net, net?),
    };
    let outlined = app.ctx.outlined.clone().filter(|_| history(app).is_some());
    Some((PuzzleExport { views, options, outlined, palette }, portrait))
}

fn history(app: &App) -> Option<&History> {
    match (app.key_use(), &app.solves.mode) {
        (KeyUse::Board(board), _) => Some(board.history()),
        (_, solves::Mode::Replay(replay)) if app.tab == Tab::Solves => Some(&replay.history),
        (KeyUse::Commands | KeyUse::Stopwatch(_), _) => None,
    }
}

/// A film plays the moves that led here.
fn cube(
    poster: PuzzleExport,
    portrait: &PuzzleView,
    history: Option<&History>,
    format: ImageFormat,
) -> Result<(PictureFile, Width), TooLongError> {
    let still = poster.draw(PuzzleView { last_move: None, ..portrait.clone() });
    let page = poster.palette.page.rgb;
    let width = poster.default_width(portrait.state.puzzle());
    // A film has every colour, and would lift a blindfold.
    let is_hidden = portrait.emphasis.iter().all(|emphasis| *emphasis == Emphasis::Dimmed);
    let unmoving = animation::from_still(still.clone());
    let film = || match history.filter(|_| !is_hidden) {
        Some(history) => poster.animate(history.start.clone(), history.turns()),
        None => Ok(unmoving),
    };
    Ok((PictureFile::new(format, still, film, None, page)?, width))
}

/// A film plays the whole solution.
fn tower(
    app: &App,
    inks: ResolvedPalette,
    format: ImageFormat,
) -> Result<(PictureFile, Width), TooLongError> {
    let tower = hanoi::view::tower_of(&app.hanoi, &app.ctx);
    let page = inks.page.rgb;
    let slide = TowerExport::new(app.hanoi.solution().clone(), inks, &app.ctx.settings);
    let (still, film): (_, Result<Frames, TooLongError>) = match &app.hanoi.mode {
        Mode::Watching(watch) => {
            (slide.draw(&tower, &watch.moment, watch.selected_depth()), slide.animate())
        }
        Mode::Playing(_) | Mode::Checking(_) | Mode::Learning(_) => {
            let still = tower_export::draw_pegs(&tower, &slide.palette);
            (still.clone(), Ok(animation::from_still(still)))
        }
    };
    Ok((PictureFile::new(format, still, || film, Some(page), page)?, tower_export::DEFAULT_WIDTH))
}
