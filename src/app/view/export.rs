//! The picture on screen, laid out again for a file.

use crate::app::App;
use crate::components::board::History;
use crate::context::{ExportNews, Tab};
use crate::picture::file::{Artwork, Format, TooLong, Width};
use crate::picture::film::{self, Film};
use crate::picture::poster::{Poster, Views};
use crate::picture::slide::{self, Slide};
use crate::picture::{Emphasis, Inks, Portrait};
use crate::settings::palette::Rgb;
use crate::tabs::hanoi::{self, Mode};
use crate::tabs::{KeyUse, learn, solves};
use crate::widgets::{Placed, Subject};

/// `placed` is of the app as it is now.
pub fn artwork(app: &App, placed: &Placed, format: Format) -> Result<(Artwork, Width), ExportNews> {
    let settings = &app.shell.settings;
    let inks = Inks::new(settings, settings.background(&app.shell.detected));
    let made = if app.tab == Tab::Learn && app.learn.sheet.is_some() {
        let still = learn::view::poster::scene(&app.shell);
        let paper = Rgb([u8::MAX; 3]);
        let film = film::of_still(still.clone());
        Artwork::new(format, still, || Ok(film), Some(paper), paper)
            .map(|it| (it, learn::view::poster::WIDTH))
    } else if app.tab == Tab::Hanoi {
        tower(app, inks, format)
    } else {
        let (poster, portrait) = poster(app, placed, inks).ok_or(ExportNews::NoPicture)?;
        cube(poster, portrait, history(app), format)
    };
    made.map_err(|TooLong| ExportNews::TooLong)
}

fn poster<'a>(app: &App, placed: &'a Placed, inks: Inks) -> Option<(Poster, &'a Portrait)> {
    let mut solid = None;
    let mut net = None;
    for figure in &placed.figures {
        match &figure.subject {
            Subject::Solid { portrait, staging, .. } => solid = Some((portrait, *staging)),
            Subject::Net(portrait, _) => net = Some((portrait, app.shell.staging())),
            Subject::Pegs | Subject::Drawing => {}
        }
    }
    let (views, (portrait, staging)) = match (solid, net) {
        (Some(solid), Some(_)) => (Views::Both, solid),
        (Some(solid), None) => (Views::Solid, solid),
        (None, net) => (Views::Net, net?),
    };
    let outlined = app.shell.outlined.clone().filter(|_| history(app).is_some());
    Some((Poster { views, staging, outlined, inks }, portrait))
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
    poster: Poster,
    portrait: &Portrait,
    history: Option<&History>,
    format: Format,
) -> Result<(Artwork, Width), TooLong> {
    let still = poster.scene(Portrait { last: None, ..portrait.clone() });
    let page = poster.inks.page.rgb;
    let width = poster.usual_width(portrait.state.puzzle());
    // A film has every colour, and would lift a blindfold.
    let is_hidden = portrait.emphasis.iter().all(|emphasis| *emphasis == Emphasis::Dimmed);
    let unmoving = film::of_still(still.clone());
    let film = || match history.filter(|_| !is_hidden) {
        Some(history) => poster.film(history.start.clone(), history.turns()),
        None => Ok(unmoving),
    };
    Ok((Artwork::new(format, still, film, None, page)?, width))
}

/// A film plays the whole solution.
fn tower(app: &App, inks: Inks, format: Format) -> Result<(Artwork, Width), TooLong> {
    let tower = hanoi::view::tower_of(&app.hanoi, &app.shell);
    let page = inks.page.rgb;
    let slide = Slide::new(app.hanoi.solution().clone(), inks, &app.shell.settings);
    let (still, film): (_, Result<Film, TooLong>) = match &app.hanoi.mode {
        Mode::Watching(watch) => {
            (slide.scene(&tower, &watch.moment, watch.selected_depth()), slide.film())
        }
        Mode::Playing(_) | Mode::Checking(_) | Mode::Learning(_) => {
            let still = slide::pegs(&tower, &slide.inks);
            (still.clone(), Ok(film::of_still(still)))
        }
    };
    Ok((Artwork::new(format, still, || film, Some(page), page)?, slide::USUAL_WIDTH))
}
