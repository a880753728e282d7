/** Runs in the browser under test: opens each page in a frame, and posts what it found. */

async function until(isSo) {
  while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 20));
}

async function open(address) {
  const frame = Object.assign(document.createElement("iframe"), {
    src: address,
    width: 1280,
    height: 720,
  });
  document.body.replaceChildren(frame);
  const state = () => frame.contentDocument.body?.dataset.state ?? "loading";
  await until(() => state() !== "loading");
  const find = (selector) => frame.contentDocument.querySelector(selector);
  if (state() !== "running")
    throw new Error(`${address}: ${state()} ${find("#crash pre").textContent}`);
  return { find, stats: () => frame.contentWindow.kunlun.stats() };
}

async function play() {
  const { find, stats } = await open(
    "index.html?scene=kunlun-rings&autopilot=1&profile=nokia-6230",
  );
  await until(() => stats().bullets > 0);
  const { data } = find("#screen").getContext("2d").getImageData(0, 0, 128, 128);
  return { profile: stats().profile, isPainted: new Set(new Uint32Array(data.buffer)).size > 20 };
}

async function bench() {
  const { find } = await open("bench.html?scene=kunlun-rings&frame=1");
  await until(() => find("#timeline[aria-busy=false]"));
  const verdict = find("#verdict").textContent;
  find("#find-fit").click();
  await until(() => find("#headline").textContent.startsWith("Some port"));
  return { verdict, headline: find("#headline").textContent };
}

async function cartridge() {
  const { stats } = await open("index.html?cartridge=cartridges/snake.wasm");
  await until(() => stats().frame > 5);
  return stats().failure;
}

async function lab() {
  const { find, stats } = await open("lab.html");
  await until(() => stats().bullets > 0);
  return find(".cm-content").textContent.includes("[[barrage]]");
}

const found = {};
for (const [name, visit] of Object.entries({ play, bench, cartridge, lab })) {
  const tooLate = new Promise((resolve) => setTimeout(resolve, 40_000, "it took too long"));
  found[name] = await Promise.race([visit().catch(String), tooLate]);
}
await fetch("found", { method: "POST", body: JSON.stringify(found) });
