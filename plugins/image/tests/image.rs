use std::fs::{self, File};
use std::os::unix::fs::symlink;

use dsh_sdk::prelude::*;
use dsh_sdk::testing::TestPlugin;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgba, RgbaImage};
use rustix::fs::{CWD, Mode, mkfifoat};

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// With `旗.png`, which is 40x20: red on the left, and transparent on the right.
fn with_flag() -> TestPlugin {
    let plugin = TestPlugin::load();
    let flag = RgbaImage::from_fn(40, 20, |x, _| if x < 20 { RED } else { CLEAR });
    flag.save(plugin.workspace().join("旗.png")).unwrap();
    plugin
}

fn on_flag(mut args: Value) -> Value {
    args["path"] = json!("旗.png");
    args
}

/// The image that a call attaches, which must be as its value says.
#[track_caller]
fn made(plugin: &TestPlugin, tool: &str, args: Value) -> RgbaImage {
    let output = plugin.call(tool, args).unwrap();
    let (value, file) = (&output.value, &output.attachments[0]);
    assert_eq!(file.media_type, format!("image/{}", value["format"].as_str().unwrap()));
    let facts = plugin.value("image_inspect", json!({ "path": file.path }));
    assert!(value.as_object().unwrap().iter().all(|(key, fact)| facts[key] == *fact), "{facts}");
    image::open(&file.path).unwrap().into_rgba8()
}

#[test]
fn it_passes_the_strict_check() {
    assert_eq!(TestPlugin::load().check(), [] as [Value; 0]);
}

#[test]
fn a_name_that_only_looks_the_same_is_offered() {
    let plugin = TestPlugin::load();
    plugin.write("Shot 1.01\u{202f}AM.png", "");
    for (tool, mut args) in [
        ("image_inspect", json!({})),
        ("image_resize", json!({ "width": 1 })),
        ("image_crop", json!({ "x": 0, "y": 0, "width": 1, "height": 1 })),
        ("image_convert", json!({ "format": "png" })),
    ] {
        args["path"] = json!("./Shot 1.01 AM.png");
        let message = plugin.error(tool, args, Code::ToolFailed);
        assert!(message.contains(r#""Shot 1.01\u202fAM.png""#), "{message}");
    }
}

#[test]
fn a_resize_keeps_the_proportions_unless_told_to_stretch() {
    let plugin = with_flag();
    for (args, size) in [
        (json!({ "width": 10 }), (10, 5)),
        (json!({ "height": 40 }), (80, 40)),
        (json!({ "width": 10, "height": 10 }), (10, 5)),
        (json!({ "width": 10, "height": 10, "stretch": true }), (10, 10)),
    ] {
        let image = made(&plugin, "image_resize", on_flag(args));
        assert_eq!((image.dimensions(), image[(0, 0)]), (size, RED));
    }
    plugin.error("image_resize", on_flag(json!({})), Code::InvalidArgs);
    plugin.error("image_resize", on_flag(json!({ "width": 0 })), Code::InvalidArgs);
}

#[test]
fn a_resize_does_not_darken_a_transparent_edge() {
    let plugin = with_flag();
    for width in [3, 25, 90] {
        let image = made(&plugin, "image_resize", on_flag(json!({ "width": width })));
        let edge: Vec<_> = image.pixels().filter(|pixel| (1..255).contains(&pixel[3])).collect();
        assert!(!edge.is_empty() && edge.iter().all(|pixel| pixel[0] == 255), "{edge:?}");
    }
}

#[test]
fn a_crop_must_lie_within_the_image() {
    let plugin = with_flag();
    let at = |x: u32| on_flag(json!({ "x": x, "y": 19, "width": 2, "height": 1 }));
    let edge = made(&plugin, "image_crop", at(19));
    assert_eq!(edge.pixels().collect::<Vec<_>>(), [&RED, &CLEAR]);
    for x in [39, u32::MAX] {
        assert!(plugin.error("image_crop", at(x), Code::InvalidArgs).contains("40x20"));
    }
}

#[test]
fn every_format_is_written_and_jpeg_turns_transparency_white() {
    let plugin = with_flag();
    let convert = |format| made(&plugin, "image_convert", on_flag(json!({ "format": format })));
    for image in ["png", "gif", "webp"].map(convert) {
        assert_eq!((image[(0, 0)], image[(39, 0)].0[3]), (RED, 0));
    }
    assert!(convert("jpeg")[(39, 0)].0.iter().all(|&channel| channel > 250));
}

#[test]
fn a_photo_taken_on_its_side_is_seen_upright_whatever_its_name() {
    let plugin = TestPlugin::load();
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    // One entry: the orientation (0x112) is 6, a quarter turn.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.into()).unwrap();
    encoder.encode_image(&image::RgbImage::new(16, 8)).unwrap();
    plugin.write("photo.png", &photo);
    assert_eq!(
        plugin.value("image_inspect", json!({ "path": "photo.png" })),
        json!({ "format": "jpeg", "width": 8, "height": 16, "bytes": photo.len(), "hasAlpha": false })
    );
    let small = made(&plugin, "image_resize", json!({ "path": "photo.png", "width": 4 }));
    assert_eq!(small.dimensions(), (4, 8));
}

#[test]
fn too_many_pixels_are_refused_before_they_are_allocated() {
    let plugin = with_flag();
    // A GIF of one pixel on a screen of 60,000 by 60,000.
    let bomb =
        b"GIF89a\x60\xea\x60\xea\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
    plugin.write("bomb.gif", bomb);
    assert_eq!(plugin.value("image_inspect", json!({ "path": "bomb.gif" }))["width"], 60_000);
    for (tool, args) in [
        ("image_convert", json!({ "path": "bomb.gif", "format": "png" })),
        ("image_resize", on_flag(json!({ "width": u32::MAX }))),
        ("image_resize", on_flag(json!({ "width": 1, "height": 40_000_000, "stretch": true }))),
    ] {
        assert!(plugin.error(tool, args, Code::LimitExceeded).contains("maxPixels"));
    }
}

#[test]
fn what_is_no_image_of_the_workspace_gets_a_clear_answer() {
    let plugin = with_flag();
    let path = |name| plugin.workspace().join(name);
    let flag = fs::read(path("旗.png")).unwrap();
    plugin.write("notes.png", "words");
    plugin.write("cut.png", &flag[..flag.len() - 30]);
    symlink(plugin.write("../outside.png", &flag), path("link.png")).unwrap();
    mkfifoat(CWD, path("pipe"), Mode::RWXU).unwrap();
    File::create(path("huge")).unwrap().set_len(1 << 36).unwrap();
    for (name, code, cause) in [
        ("notes.png", Code::ToolFailed, "not a PNG"),
        ("cut.png", Code::ToolFailed, "cannot decode"),
        ("pipe", Code::ToolFailed, "not a regular file"),
        ("huge", Code::LimitExceeded, "64 MiB"),
        ("../outside.png", Code::Denied, "workspace"),
        ("link.png", Code::Denied, "workspace"),
    ] {
        let message = plugin.error("image_convert", json!({ "path": name, "format": "png" }), code);
        assert!(message.contains(cause) && message.contains(name), "{message}");
    }
}
