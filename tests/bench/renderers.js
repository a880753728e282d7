/** The baselines: the same bullets, moved, hit-tested and drawn in JavaScript. */

export const [WIDTH, HEIGHT] = [240, 320];
const SIZE = 8;
const TARGET = { x: 120 << 16, y: 200 << 16 };
/** The radius of a hit, with 8 bits of fraction. */
const REACH = 4 << 8;

/** Everything that the engine's `workload` draws, read out of it once. */
export function sceneOf(workload) {
  workload.reset();
  const origins = workload.positions();
  workload.frame();
  const velocities = workload.positions().map((position, index) => position - origins[index]);
  const background = new Uint32Array(workload.picture(false).buffer);
  const sheet = new Uint32Array(workload.picture(true).buffer);
  const bullet = Uint32Array.from({ length: SIZE * SIZE }, (_, index) => {
    const pixel = sheet[Math.floor(index / SIZE) * WIDTH + (index % SIZE)];
    return pixel === sheet.at(-1) ? 0 : pixel;
  });
  return { origins, velocities, background, bullet };
}

class Renderer {
  constructor(canvas, scene) {
    this.context = canvas.getContext("2d");
    this.scene = scene;
    this.positions = scene.origins.slice();
    this.time = 0;
  }

  reset() {
    this.time = 0;
  }

  /** Returns how many bullets touch the target. */
  move() {
    const { positions } = this;
    const { origins, velocities } = this.scene;
    const time = ++this.time;
    let hits = 0;
    for (let index = 0; index < positions.length; index += 2) {
      const x = origins[index] + Math.imul(velocities[index], time);
      const y = origins[index + 1] + Math.imul(velocities[index + 1], time);
      positions[index] = x;
      positions[index + 1] = y;
      const dx = (x - TARGET.x) >> 8;
      const dy = (y - TARGET.y) >> 8;
      if (Math.abs(dx) <= REACH && dx * dx + dy * dy <= REACH * REACH) hits++;
    }
    return hits;
  }
}

/** The floor under any software renderer: a copy of the background, and `putImageData`. */
export class Floor extends Renderer {
  image = new ImageData(WIDTH, HEIGHT);
  pixels = new Uint32Array(this.image.data.buffer);

  frame() {
    this.time++;
    this.scroll();
    this.context.putImageData(this.image, 0, 0);
  }

  scroll() {
    const { background } = this.scene;
    const seam = (HEIGHT - this.time) * WIDTH;
    this.pixels.set(background.subarray(seam));
    this.pixels.set(background.subarray(0, seam), background.length - seam);
  }
}

export class TypedArray extends Floor {
  frame() {
    const hits = this.move();
    const { pixels, positions } = this;
    const { bullet } = this.scene;
    this.scroll();
    for (let index = 0; index < positions.length; index += 2) {
      const x = (positions[index] >> 16) - SIZE / 2;
      const y = (positions[index + 1] >> 16) - SIZE / 2;
      const left = Math.max(0, -x);
      const right = Math.min(SIZE, WIDTH - x);
      const bottom = Math.min(SIZE, HEIGHT - y);
      for (let row = Math.max(0, -y); row < bottom; row++) {
        const from = row * SIZE;
        const to = (y + row) * WIDTH + x;
        for (let column = left; column < right; column++) {
          const pixel = bullet[from + column];
          if (pixel !== 0) pixels[to + column] = pixel;
        }
      }
    }
    this.context.putImageData(this.image, 0, 0);
    return hits;
  }
}

export class Canvas2D extends Renderer {
  background = imageOf(this.scene.background, WIDTH);
  bullet = imageOf(this.scene.bullet, SIZE);

  frame() {
    const hits = this.move();
    const { context, positions, bullet } = this;
    context.drawImage(this.background, 0, this.time - HEIGHT);
    context.drawImage(this.background, 0, this.time);
    for (let index = 0; index < positions.length; index += 2) {
      const x = (positions[index] >> 16) - SIZE / 2;
      context.drawImage(bullet, x, (positions[index + 1] >> 16) - SIZE / 2);
    }
    // A canvas only records calls, until something needs its pixels.
    context.getImageData(0, 0, 1, 1);
    return hits;
  }
}

function imageOf(pixels, width) {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  const canvas = new OffscreenCanvas(width, image.height);
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas.transferToImageBitmap();
}
