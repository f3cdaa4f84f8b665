use delvegen_formats::{Format, Options, Style, contact_sheet, export};

use crate::{load, small, styled};

fn refusal(format: Format, options: &Options) -> String {
    export(&load(&small()), format, options).unwrap_err().to_string()
}

#[test]
fn a_picture_too_large_names_the_largest_scale_that_fits() {
    let at = |scale| Options { scale: Some(scale), legend: false, ..Default::default() };
    // The picture is 25 x 10 tiles, and 25 * 10 * 632 * 632 is just under 100 million.
    for scale in [633, 5000, u32::MAX] {
        assert!(refusal(Format::Png, &at(scale)).ends_with("a scale of 632 fits"));
    }
    for format in [Format::Png, Format::Svg] {
        assert_eq!(refusal(format, &at(0)), "scale: a tile needs at least 1 pixel");
    }
}

#[test]
fn options_that_do_not_suit_the_format_are_refused() {
    assert!(refusal(Format::Svg, &styled(Style::Tiles)).contains("use png"));
    for format in [Format::Json, Format::Jsonl] {
        assert!(refusal(format, &Options { players: true, ..Default::default() }).contains("no players' version"));
    }
    let (dungeons, options) = ([load(&small())], Options::default());
    assert!(contact_sheet(&dungeons, Format::Tmx, &options).unwrap_err().to_string().contains("png or svg"));
    assert!(contact_sheet(&[], Format::Png, &options).unwrap_err().to_string().contains("at least one"));
}

#[test]
fn options_are_read_from_json() {
    let options = Options::from_json(r#"{"style": "Minimap", "color": true, "scale": 9}"#).unwrap();
    assert_eq!(
        (options.style, options.colour, options.scale, options.legend),
        (Some(Style::Minimap), true, Some(9), true)
    );
    for (json, cause) in [(r#"{"player": true}"#, "unknown field `player`"), (r#"{"style": "oil"}"#, "ink, tiles")] {
        assert!(Options::from_json(json).unwrap_err().to_string().contains(cause));
    }
    let error = Options::from_json(r#"{"grid": false, "scale": -1}"#).unwrap_err();
    assert!(error.keys() == ["scale"] && !error.to_string().contains("column"), "{error}");
}

#[test]
fn formats_go_by_name_or_extension() {
    for &format in Format::ALL {
        assert_eq!(format.name().to_uppercase().parse(), Ok(format));
        assert_eq!(Format::from_path(format!("my.maps/地图.v2.{}", format.extension())), Ok(format));
    }
    assert_eq!(Format::from_path("crypt.DD2VTT"), Ok(Format::Uvtt));
    assert!(Format::from_path("png").unwrap_err().to_string().contains("txt, json"));
    assert!("gif".parse::<Format>().unwrap_err().to_string().contains("text, json"));
}
