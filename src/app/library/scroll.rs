//! The arithmetic of a list that is far longer than the rows that exist on the page.

use crate::chess::library::query::Listing;

/// Browsers cap an element's height, so a longer list scrolls several rows to the row.
const MAX_HEIGHT: f64 = 8_000_000.0;
/// New rows are fetched when the view comes this close to the end of those at hand.
const MARGIN_ROWS: f64 = 8.0;

/// Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scroll {
    pub top: f64,
    pub view_height: f64,
    pub row_height: f64,
}

impl Scroll {
    pub fn content_height(self, total: u32) -> f64 {
        (f64::from(total) * self.row_height).min(MAX_HEIGHT)
    }

    /// How far down the content the rows at hand begin.
    pub fn offset(self, listing: &Listing) -> f64 {
        self.top + (f64::from(listing.start) - self.first_row(listing.total)) * self.row_height
    }

    /// The scroll position that puts a row in the middle of the view.
    pub fn top_for(self, row: u32, total: u32) -> f64 {
        let first = f64::from(row) + 0.5 - self.rows_in_view() / 2.0;
        first.max(0.0) / self.rows_per_pixel(total)
    }

    /// Where the next listing should start, if this one is about to run out.
    pub fn wanted_start(self, listing: &Listing) -> Option<u32> {
        let centre = self.first_row(listing.total) + self.rows_in_view() / 2.0;
        let last_start = listing.total.saturating_sub(Listing::ROWS);
        let wanted = (centre as u32)
            .saturating_sub(Listing::ROWS / 2)
            .min(last_start);
        let slack = (f64::from(Listing::ROWS) - self.rows_in_view()) / 2.0 - MARGIN_ROWS;
        (f64::from(wanted.abs_diff(listing.start)) > slack.max(1.0)).then_some(wanted)
    }

    fn rows_in_view(self) -> f64 {
        self.view_height / self.row_height
    }

    fn rows_per_pixel(self, total: u32) -> f64 {
        let hidden_pixels = self.content_height(total) - self.view_height;
        match hidden_pixels > 0.0 {
            true => (f64::from(total) - self.rows_in_view()) / hidden_pixels,
            false => 1.0 / self.row_height,
        }
    }

    fn first_row(self, total: u32) -> f64 {
        self.top * self.rows_per_pixel(total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AT_TOP: Scroll = Scroll {
        top: 0.0,
        view_height: 480.0,
        row_height: 48.0,
    };

    fn listing(total: u32, start: u32) -> Listing {
        Listing {
            total,
            start,
            ..Listing::default()
        }
    }

    #[test]
    fn the_last_row_of_any_list_can_be_reached() {
        for total in [200, 100_000, 12_000_000] {
            let height = AT_TOP.content_height(total);
            let at_end = Scroll {
                top: height - AT_TOP.view_height,
                ..AT_TOP
            };
            let start = at_end.wanted_start(&listing(total, 0)).unwrap();
            let bottom = at_end.offset(&listing(total, start)) + f64::from(Listing::ROWS) * 48.0;
            assert_eq!(start + Listing::ROWS, total);
            assert!((bottom - height).abs() < 0.5);
        }
    }

    #[test]
    fn rows_are_fetched_only_when_they_are_about_to_run_out() {
        let at = |row| Scroll {
            top: AT_TOP.top_for(row, 5000),
            ..AT_TOP
        };
        assert_eq!(at(1010).wanted_start(&listing(5000, 970)), None);
        assert_eq!(at(1020).wanted_start(&listing(5000, 970)), Some(990));
    }
}
