/** What the Lab has to start from: the example patterns, and the game's own attacks and stages. */

import rules from "../../../src/game/campaign/rules.toml?raw";
import { asOneStage, baseName, folderOf, isRules, STAGES_ENDING, textOf } from "./stage-draft";

const PATTERNS = import.meta.glob<string>("../../../examples/patterns/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
const TEMPLATE = import.meta.glob<string>("../../../examples/stage/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
const CAMPAIGN = import.meta.glob<string>("../../../src/game/campaign/*/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface Example {
  /** Its file's. */
  name: string;
  group: string;
  label: string;
  text: string;
}

const GAME_FILES = Object.entries(CAMPAIGN).map(([path, text]): [string, string] => [
  path.replace(/^.*campaign\//, ""),
  text,
]);

export const STAGES: Example[] = [
  {
    name: `my-stage${STAGES_ENDING}`,
    group: "Whole stages",
    label: "A small stage",
    text: textOf(asOneStage("my-stage", Object.entries(TEMPLATE))),
  },
  ...GAME_FILES.filter(([path]) => baseName(path) === "stage.toml").map(stage),
];

export const EXAMPLES: Example[] = [
  ...Object.entries(PATTERNS)
    .map(pattern)
    .sort((a, b) => a.group.localeCompare(b.group, "en")),
  ...STAGES,
  ...GAME_FILES.filter(([path]) => !/\/(stage|enemies)\.toml$/.test(path)).map(attack),
];

const NEW_BARRAGE = `# Ctrl+Space lists the keys, and the pointer on one explains it.

[[barrage]]
count = 12
burst_interval = 30
speed = 1.5
`;

const NEW_BULLETML = `<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>60</times>
      <action>
        <fire><direction type="sequence">23</direction><bullet/></fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
</bulletml>
`;

/** What a new file called `name` begins with. */
export function startOf(name: string): string {
  if (/\.xml$/i.test(name)) return NEW_BULLETML;
  return isRules(name) ? rules : NEW_BARRAGE;
}

function pattern([path, text]: [string, string]): Example {
  const name = baseName(path);
  const group = name.endsWith(".xml") ? "BulletML" : "Barrages";
  const label = name.charAt(0).toUpperCase() + name.slice(1, name.indexOf("."));
  return { name, group, label, text };
}

function stage([path, text]: [string, string]): Example {
  const [, id] = path.match(/-([^/]+)/) ?? [];
  const files = GAME_FILES.filter(([it]) => folderOf(it) === folderOf(path));
  return {
    name: id + STAGES_ENDING,
    group: "Whole stages",
    label: titleOf(text),
    text: textOf(files),
  };
}

function attack([path, text]: [string, string]): Example {
  const [, number, stage, file] = path.match(/(\d+)-([^/]+)\/([^/]+)$/) ?? [];
  return { name: `${stage}-${file}`, group: `Stage ${number}`, label: titleOf(text), text };
}

function titleOf(text: string): string {
  return text.match(/^name = "(.*)"/m)?.[1] ?? "";
}
