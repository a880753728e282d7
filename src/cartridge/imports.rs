//! The `midp` module: all that a cartridge can reach.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use cldc::Task;
use handset::lcd::{Area, Point, Sprite};
use handset::{Failure, Tone, Voice};
use wasmi::{Engine, ExternType, FuncType, ImportType, Linker, Val, ValType};

use crate::graphics::{Graphics, Png};
use crate::{failure, limits};

const MODULE: &str = "midp";

/// What outlasts a run, by number.
pub type Records = BTreeMap<i32, Vec<u8>>;

/// The handset's side of a running cartridge.
#[derive(Clone)]
pub struct Host {
    pub graphics: Graphics,
    pub keys: u32,
    pub seed: u32,
    pub records: Records,
    /// Of this frame, as are the two after it.
    pub tones: Vec<Tone>,
    pub log: Vec<String>,
    pub usage: Usage,
    pub heap_bytes: usize,
    pub memory_bytes: usize,
    pub image_bytes: usize,
    /// Why the call under way is being stopped.
    pub failure: Option<Failure>,
}

/// What counts toward a frame's limits.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    calls: u32,
    /// A byte of a PNG file counts as a pixel, as does one that is decoded.
    decoded: u64,
}

/// One call from a cartridge.
struct Call<'a> {
    host: &'a mut Host,
    memory: &'a mut [u8],
    arguments: &'a [Val],
}

struct Import {
    name: &'static str,
    parameters: usize,
    has_result: bool,
    answer: fn(&mut Call) -> Result<i32, Failure>,
}

macro_rules! imports {
    ($($name:ident($parameters:literal) $(-> $result:ident)?,)+) => {
        &[$(Import {
            name: stringify!($name),
            parameters: $parameters,
            has_result: !stringify!($($result)?).is_empty(),
            answer: |call| call.$name(),
        }),+]
    };
}

/// Each with its count of parameters.
const IMPORTS: &[Import] = imports![
    width(0) -> i32,
    height(0) -> i32,
    keys(0) -> i32,
    seed(0) -> i32,
    set_clip(4),
    fill_rect(5),
    draw_line(5),
    draw_text(6),
    text_width(3) -> i32,
    load_image(2) -> i32,
    image_width(1) -> i32,
    image_height(1) -> i32,
    draw_region(7),
    play_tone(3),
    read_record(3) -> i32,
    write_record(3) -> i32,
    log(2),
    panic(2),
];

impl Import {
    fn signature(&self) -> FuncType {
        let numbers = |count| std::iter::repeat_n(ValType::I32, count);
        FuncType::new(numbers(self.parameters), numbers(self.has_result.into()))
    }
}

pub fn is_offered(import: &ImportType) -> bool {
    let offered = IMPORTS.iter().find(|it| it.name == import.name());
    let offered = offered.filter(|_| import.module() == MODULE);
    matches!((import.ty(), offered), (ExternType::Func(wanted), Some(it)) if *wanted == it.signature())
}

pub fn linker(engine: &Engine) -> Linker<Host> {
    let mut linker = Linker::new(engine);
    for import in IMPORTS {
        let defined = linker.func_new(
            MODULE,
            import.name,
            import.signature(),
            |mut caller, arguments, results| {
                let memory = caller.get_export("memory").and_then(|it| it.into_memory());
                let memory = memory.expect("a cartridge exports its memory");
                let (memory, host) = memory.data_and_store_mut(&mut caller);
                let mut call = Call {
                    host,
                    memory,
                    arguments,
                };
                match call
                    .check_limits()
                    .and_then(|()| (import.answer)(&mut call))
                {
                    Ok(result) => results.fill(Val::I32(result)),
                    Err(failure) => {
                        call.host.failure = Some(failure);
                        return Err(wasmi::Error::new("stopped by the handset"));
                    }
                }
                Ok(())
            },
        );
        defined.expect("no import is listed twice");
    }
    linker
}

impl Host {
    /// Whether the heap has room for this much memory and this much of images.
    pub fn check_heap(&self, memory_bytes: usize, image_bytes: usize) -> Result<(), Failure> {
        match memory_bytes.saturating_add(image_bytes) {
            bytes if bytes > self.heap_bytes => Err(failure::memory(bytes, self.heap_bytes)),
            _ => Ok(()),
        }
    }
}

type Answer = Result<i32, Failure>;

impl Call<'_> {
    fn width(&mut self) -> Answer {
        Ok(self.host.graphics.screen.area().width)
    }

    fn height(&mut self) -> Answer {
        Ok(self.host.graphics.screen.area().height)
    }

    fn keys(&mut self) -> Answer {
        Ok(self.host.keys as i32)
    }

    fn seed(&mut self) -> Answer {
        Ok(self.host.seed as i32)
    }

    fn set_clip(&mut self) -> Answer {
        self.host.graphics.set_clip(self.numbers());
        Ok(0)
    }

    fn fill_rect(&mut self) -> Answer {
        let [rectangle @ .., color] = self.numbers::<5>();
        self.host.graphics.fill_rect(rectangle, color);
        Ok(0)
    }

    fn draw_line(&mut self) -> Answer {
        let [x1, y1, x2, y2, color] = self.numbers();
        let graphics = &mut self.host.graphics;
        graphics.draw_line(Point::new(x1, y1), Point::new(x2, y2), color);
        Ok(0)
    }

    fn draw_text(&mut self) -> Answer {
        let [address, length, x, y, font, color] = self.numbers();
        let text = self.text(address, length)?;
        let graphics = &mut self.host.graphics;
        graphics.draw_text(&text, Point::new(x, y), font, color);
        Ok(0)
    }

    fn text_width(&mut self) -> Answer {
        let [address, length, font] = self.numbers();
        let text = self.text(address, length)?;
        Ok(self.host.graphics.text_width(&text, font))
    }

    fn load_image(&mut self) -> Answer {
        let [address, length] = self.numbers();
        let file = &self.memory[self.range(address, length)?];
        let refused = |cause| failure::trap(format!("An image could not be loaded: {cause}"));
        let png = Png::open(file).map_err(refused)?;
        let host = &mut *self.host;
        host.check_heap(host.memory_bytes, host.image_bytes + png.pixels())?;
        host.image_bytes += png.pixels();
        host.usage.decoded += (file.len() + png.pixels()) as u64;
        host.graphics.add_image(png).map_err(refused)
    }

    fn image_width(&mut self) -> Answer {
        Ok(self.image_area()?.width)
    }

    fn image_height(&mut self) -> Answer {
        Ok(self.image_area()?.height)
    }

    fn draw_region(&mut self) -> Answer {
        let [_, region @ .., x, y] = self.numbers::<7>();
        let image = self.image()?;
        let graphics = &mut self.host.graphics;
        graphics.draw_region(&image, region, Point::new(x, y));
        Ok(0)
    }

    fn play_tone(&mut self) -> Answer {
        let [note, milliseconds, volume] = self.numbers();
        // A quarter of the speaker's all, so that several at once do not clip.
        let volume = volume.clamp(0, 100) as u8 / 4;
        let length = milliseconds.clamp(10, 5000) as u32;
        let tone = Tone::new(Voice::Beep, note.clamp(0, 127) as u8, length, volume);
        self.host.tones.push(tone);
        self.host.tones.truncate(limits::TONES);
        Ok(0)
    }

    fn read_record(&mut self) -> Answer {
        let [number, address, capacity] = self.numbers();
        let range = self.range(address, capacity)?;
        let Some(record) = self.host.records.get(&number) else {
            return Ok(-1);
        };
        let length = record.len().min(range.len());
        self.memory[range][..length].copy_from_slice(&record[..length]);
        Ok(record.len() as i32)
    }

    fn write_record(&mut self) -> Answer {
        let [number, address, length] = self.numbers();
        let record = &self.memory[self.range(address, length)?];
        let others = self.host.records.iter().filter(|(it, _)| **it != number);
        let bytes = others.map(|(_, it)| it.len()).sum::<usize>() + record.len();
        let fits = (0..limits::RECORDS).contains(&number) && bytes <= limits::RECORD_BYTES;
        if fits {
            self.host.records.insert(number, record.to_vec());
        }
        Ok(fits.into())
    }

    fn log(&mut self) -> Answer {
        let [address, length] = self.numbers();
        self.host.log.push(self.text(address, length)?);
        self.host.log.truncate(limits::LOG_LINES);
        Ok(0)
    }

    fn panic(&mut self) -> Answer {
        let [address, length] = self.numbers();
        Err(failure::trap(self.text(address, length)?))
    }

    fn check_limits(&mut self) -> Result<(), Failure> {
        let drawn = self.host.graphics.screen.work();
        let drawn = u64::from(drawn[Task::PixelFilled]) + u64::from(drawn[Task::PixelBlitted]);
        let usage = &mut self.host.usage;
        usage.calls += 1;
        match (usage.calls, drawn + usage.decoded) {
            (..=limits::CALLS, ..=limits::PIXELS) => Ok(()),
            (..=limits::CALLS, _) => Err(failure::hang("pixels")),
            _ => Err(failure::hang("calls")),
        }
    }

    fn numbers<const COUNT: usize>(&self) -> [i32; COUNT] {
        std::array::from_fn(|index| self.arguments[index].i32().unwrap_or(0))
    }

    fn range(&self, address: i32, length: i32) -> Result<Range<usize>, Failure> {
        let start = address as u32 as usize;
        let end = start.checked_add(length as u32 as usize);
        let end = end.filter(|&end| end <= self.memory.len());
        end.map(|end| start..end)
            .ok_or_else(|| failure::trap("It passed bytes that lie outside its memory."))
    }

    /// On one line, and safe to print.
    fn text(&self, address: i32, length: i32) -> Result<String, Failure> {
        let bytes = &self.memory[self.range(address, length)?];
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(limits::TEXT_BYTES)]);
        Ok(text.replace(char::is_control, " "))
    }

    /// The one that the first argument numbers.
    fn image(&self) -> Result<Rc<Sprite>, Failure> {
        let [number] = self.numbers();
        let image = self.host.graphics.image(number);
        image.ok_or_else(|| failure::trap(format!("It has no image {number}.")))
    }

    fn image_area(&self) -> Result<Area, Failure> {
        Ok(self.image()?.area_at(Point::default()))
    }
}
