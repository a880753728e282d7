//! A screen as a PNG. The page has `canvas.toBlob` for this.

use handset::lcd::Panel;

pub fn write_png(panel: &Panel) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, panel.width().into(), panel.height().into());
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder
        .write_header()
        .and_then(|mut it| it.write_image_data(panel.rgba()));
    written.expect("a panel's pixels match its size");
    bytes
}
