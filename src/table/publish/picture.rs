//! A drawing as a PNG or an SVG, at a chosen size and theme, with its alt text.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use crate::keyed::Keyed;
use crate::platform::element::Size;
use crate::platform::{self, transfer};
use crate::store::settings::Theme;
use crate::ui::{CopyField, icon, numbered_select, segmented};

/// In pixels: square, wide and tall.
const SIZES: [(u16, u16); 7] =
    [(1200, 1200), (600, 600), (2400, 2400), (1600, 1000), (800, 500), (1200, 630), (900, 1200)];
/// The area that a picture is laid out for, so that a larger one is sharper and not emptier.
const LAID_OUT: f32 = 600.0 * 600.0;

#[derive(PartialEq, Properties)]
pub(crate) struct PictureMakerProps {
    pub(crate) draw: Callback<Size, Html>,
    /// The picture is taken anew when this changes. `None` while there is more to draw.
    pub(crate) alt: Option<String>,
    /// The file's name, less its ending.
    pub(crate) name: String,
    #[prop_or_default]
    pub(crate) is_wide: bool,
}

#[component]
pub(crate) fn PictureMaker(props: &PictureMakerProps) -> Html {
    let PictureMakerProps { draw, alt, name, is_wide } = props;
    let chosen = use_state(|| SIZES.iter().position(|&(x, y)| (x > y) == *is_wide).unwrap_or(0));
    let theme = use_state(|| Theme::Light);
    let holder = use_node_ref();
    let pixels = SIZES[*chosen];
    let order = (pixels, *theme, alt.clone());
    let taken = use_state(|| None);
    let (node, setter) = (holder.clone(), taken.setter());
    use_effect_with(order.clone(), move |order| {
        let (order, is_wanted) = (order.clone(), Rc::new(Cell::new(true)));
        let still_wanted = is_wanted.clone();
        platform::spawn(async move {
            let (pixels, theme, Some(alt)) = &order else { return };
            let picture = transfer::picture(&node, theme.key(), *pixels, alt).await;
            if still_wanted.get() {
                setter.set(Some((order, picture)));
            }
        });
        move || is_wanted.set(false)
    });

    let (width, height) = (f32::from(pixels.0), f32::from(pixels.1));
    let scale = (LAID_OUT / (width * height)).sqrt();
    let picture = taken.as_ref().filter(|(of, _)| *of == order).map(|(_, picture)| picture);
    let download = |label: String, ending: &str, href: &String| {
        html! {
            <a class="quiet" href={href.clone()} download={format!("{name}.{ending}")}>
                { icon("download") }
                { label }
            </a>
        }
    };
    let (preview, downloads) = match picture {
        None => Default::default(),
        Some(None) => (html! { <p class="caution">{ t!("picture-refused") }</p> }, Html::default()),
        Some(Some(transfer::Picture { png, svg })) => (
            html! { <img src={png.clone()} alt={alt.clone()} /> },
            html! {
                <>
                    { download(t!("picture-download"), "png", png) }
                    { download(t!("picture-download-svg"), "svg", svg) }
                </>
            },
        ),
    };
    let sizes = SIZES.map(|(width, height)| format!("{width} × {height}"));
    let themes = [Theme::Light, Theme::Dark].map(|theme| (theme, theme.name().into()));
    let (size, set_size, set_theme) = (*chosen, chosen.setter(), theme.setter());
    html! {
        <>
            <div class="snapshot">{ preview }</div>
            <div class="picture-options listed">
                { numbered_select(
                    t!("picture-size"),
                    &sizes,
                    size,
                    Callback::from(move |size| set_size.set(size)),
                ) }
                { segmented(
                    t!("setting-theme"),
                    themes.into_iter(),
                    *theme,
                    &Callback::from(move |theme| set_theme.set(theme)),
                ) }
            </div>
            <div class="button-row picture-files">{ downloads }</div>
            <CopyField
                label={t!("picture-alt")}
                action={t!("copy-alt")}
                text={alt.clone().unwrap_or_default()}
            />
            <div class="unseen" ref={holder}>
                { draw.emit(Size { width: width * scale, height: height * scale }) }
            </div>
        </>
    }
}
