//! Images from the user and from tools.

use serde_json::json;

use super::{ask, done, lab, resume};
use crate::harness::{Dsh, Model, Plugin, Quirk, Reply, assert_mentions};

/// Enough of a GIF to be known as one.
const GIF: &str = "GIF89a";
const GIF_URL: &str = "data:image/gif;base64,R0lGODlh";

fn drawing() -> Reply {
    Reply::calls([("attach", json!({ "text": GIF, "media": "image/gif" })), ("version", json!({}))])
}

#[test]
fn an_image_goes_with_the_prompt_and_outlives_its_file_and_the_cache() {
    let (dsh, model) = lab([done(), done()]);
    dsh.write("photo.png", GIF);
    dsh.run(["run", "look", "--image", "photo.png"]).success();
    assert_eq!(model.last().images(), [GIF_URL]);
    std::fs::remove_file(dsh.path("photo.png")).unwrap();
    std::fs::remove_dir_all(dsh.path("home/cache")).unwrap();
    resume(&dsh, &[]).success();
    assert_eq!(model.last().images(), [GIF_URL]);
}

#[test]
fn what_is_no_usable_image_is_refused_before_any_request() {
    let (dsh, model) = lab([]);
    dsh.write("notes.png", "words");
    dsh.write("huge.gif", GIF.repeat(4 << 20));
    for (file, cause) in
        [("notes.png", "not a PNG"), ("huge.gif", "20 MiB"), ("absent", "cannot read")]
    {
        dsh.run(["run", "look", "--image", file]).fails_with(cause).warns(file);
    }
    assert!(model.requests().is_empty());
}

#[test]
fn a_tools_image_follows_all_the_results_and_its_path_is_given() {
    let (dsh, model) = lab([drawing(), done()]);
    let report = ask(&dsh);
    assert_eq!(model.last().roles(), "user assistant tool tool user");
    assert_eq!(model.last().images(), [GIF_URL]);
    let path = report["calls"][0]["outcome"]["attachments"][0]["path"].as_str().unwrap();
    assert_mentions(&model.last().results()[0], path);
    assert_eq!(dsh.read(path), GIF);
}

#[test]
fn a_program_passes_an_images_path_to_the_next_tool() {
    let code = "const drawn = await tools.attach({ text: 'GIF89a', media: 'image/gif' });
        return (await tools.echo({ path: drawn.attachments[0].path })).path";
    let (dsh, model) = lab([Reply::code(code), done()]);
    let report = dsh.run(["run", "go", "--json", "--tools", "code"]).success().json();
    assert_eq!(dsh.read(report["calls"][0]["outcome"]["value"].as_str().unwrap()), GIF);
    assert_eq!(model.last().images(), [GIF_URL]);
}

#[test]
fn a_text_only_model_gets_a_placeholder_and_the_user_is_told() {
    for (setting, warning, requests) in [
        ("images: false", "takes text only", 2),
        ("name: deepseek-v4-pro", "takes text only", 2),
        ("", "the images are left out", 3),
    ] {
        let dsh = Dsh::with(Plugin::lab("lab"));
        let model = Model::new([drawing(), done()]).with(Quirk::TextOnly);
        dsh.use_model(&model, setting);
        dsh.write("photo.gif", GIF);
        dsh.run(["run", "look", "--image", "photo.gif"]).success().warns(warning);
        assert_mentions(
            &model.last().results()[0],
            "[an image is not shown: this model takes text only]",
        );
        assert_eq!(model.requests().len(), requests);
    }
}
