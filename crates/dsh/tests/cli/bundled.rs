//! The bundled plugins in a whole host. Each has tests of its own in its folder.

use serde_json::json;

use crate::harness::{Dsh, Model, Plugin, Reply, assert_mentions};

const ONE_PIXEL: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

#[test]
fn one_tools_image_is_the_next_ones_input_in_a_program_and_in_a_turn() {
    let dsh = Dsh::with(Plugin::image());
    dsh.write("dot.gif", ONE_PIXEL);
    dsh.write(
        "chain.ts",
        "const large = await tools.image_resize({ path: 'dot.gif', width: 8 });
        const path = large.attachments[0].path;
        return { path, png: await tools.image_convert({ path, format: 'png' }) }",
    );
    let chain = dsh.run(["code", "chain.ts", "--json"]).value();
    assert_eq!((&chain["png"]["format"], &chain["png"]["height"]), (&json!("png"), &json!(8)));

    // The same image gets the same path, so the mock can know it beforehand.
    let path = chain["path"].as_str().unwrap();
    std::fs::remove_file(path).unwrap();
    let model = Model::new([
        Reply::call("image_resize", json!({ "path": "dot.gif", "width": 8 })),
        Reply::call("image_convert", json!({ "path": path, "format": "png" })),
        Reply::text("done"),
    ]);
    let report = dsh.run(["run", "go", "--json", "--base-url", &model.url()]).success().json();
    assert_mentions(&model.requests()[1].results()[0], path);
    assert_eq!(report["calls"][1]["outcome"]["value"], chain["png"]);
    assert_mentions(model.last().images().last().unwrap(), "data:image/png;base64,");
}
