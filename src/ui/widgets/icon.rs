//! Line icons, each one stroked path on a grid of 24 by 24.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

macro_rules! in_circle {
    ($path:literal) => {
        Icon(concat!("M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18z", $path))
    };
}

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const CHECK: Self = Self("M5 12.5l4.5 4.5L19 7.5");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MORE: Self = Self("M5 11.5v1M12 11.5v1M19 11.5v1M4.5 12h1M11.5 12h1M18.5 12h1");
    pub const SETTINGS: Self = Self(
        "M4 7h9M18 7h2M4 17h2M11 17h9M15.5 4.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5\
         M8.5 14.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5",
    );
    pub const HELP: Self =
        in_circle!("M9.4 9.6a2.6 2.6 0 1 1 3.8 2.3c-.8.4-1.2.9-1.2 1.7M12 16.7v.1");
    pub const WARNING: Self = Self("M12 4L2.8 19.5h18.4zM12 10v4.2M12 16.9v.1");
    pub const UNDO: Self = Self("M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10");
    pub const REDO: Self = Self("M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14");
    pub const RETRY: Self = Self("M4.5 4.5v5h5M4.9 9.5a7.7 7.7 0 1 1-.3 4.5");
    pub const HINT: Self =
        Self("M9.5 17c0-2.5-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8zM10 20.5h4");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const PAUSE: Self = Self("M9 5.5v13M15 5.5v13");
    pub const LIST: Self = Self("M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1");
    pub const CHART: Self = Self("M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7");
    pub const CALENDAR: Self = Self("M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5V7M15.5 3.5V7");
    pub const SHARE: Self = Self("M12 15V3.5M8 7l4-4 4 4M8 11H5.5v9.5h13V11H16");
    pub const DOWNLOAD: Self = Self("M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14");
    pub const UPLOAD: Self = Self("M12 16V4.5M7.5 8.5L12 4l4.5 4.5M5 20h14");
    pub const EDIT: Self = Self("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5");
    pub const TRASH: Self = Self("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5");
    pub const SEARCH: Self = Self("M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.3 15.3L20 20");
    pub const LOCK: Self = Self("M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11");
    pub const EYE: Self =
        Self("M2.5 12q9.5-13 19 0-9.5 13-19 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5");
    pub const STAR: Self =
        Self("M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.4-4.2 6-.7z");

    pub fn view(self) -> impl IntoView + use<> {
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=self.0 /></svg> }
    }
}
