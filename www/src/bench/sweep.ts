/**
 * What the matrix shows. The listed handsets are costed as the run goes. The whole catalogue, and
 * the search for a fit, are a job, which is done again whenever what it was of has changed.
 */

import type { Levers, PlaybackState, Profile, Summary } from "../../pkg/workshop.js";
import { allPhones } from "../catalogue/catalogue";
import { find } from "../dom";
import { reason } from "../fault";
import { readLevers, showLevers } from "../handset/levers";
import { showNotice } from "../notices";
import { isOwn } from "../workshop/stored-handsets";
import { coversRun } from "../workshop/transport";
import type { HandsetGrid } from "./grid";
import { cancelJob, runJob } from "./jobs";
import { Matrix, type Row } from "./matrix";
import type { Subject } from "./subject";

/** Summing up ten profilers at every frame would take the time that playing needs. */
const MS_PER_UPDATE = 250;

type Found = Pick<Row, "profile" | "summary">;

/** What a job was asked, and its answer once it has one. */
interface Asked {
  question: string;
  answer?: Found[];
}

export class Sweep {
  readonly #subject: Subject;
  readonly #grid: HandsetGrid;
  readonly #matrix: Matrix;
  readonly #all = find<HTMLInputElement>("#sweep-all");
  readonly #fit = find<HTMLInputElement>("#find-fit");
  #job: Asked | undefined;
  #timer: number | undefined;

  constructor(subject: Subject, grid: HandsetGrid, stopAt: (frame: number) => void) {
    this.#subject = subject;
    this.#grid = grid;
    this.#matrix = new Matrix({
      pin: (profile, isPinned) => {
        grid.list(profile);
        grid.pin(profile.id, isPinned);
      },
      goToWorst: (profile, summary) => {
        if (this.#job?.answer && this.#fit.checked) this.#takePort(summary);
        grid.choose(profile);
        stopAt(summary.failure ? summary.frames : summary.worst_frame);
        find("#wall").scrollIntoView({ block: "end" });
      },
    });
    find("#choose-handsets").addEventListener("click", () => {
      find("#matrix").scrollIntoView({ block: "start" });
      find("#sweep input").focus({ preventScroll: true });
    });
    for (const box of [this.#all, this.#fit]) box.addEventListener("change", () => this.#show());
    grid.addEventListener("change", () => this.#show());
  }

  showSoon(): void {
    this.#timer ??= window.setTimeout(() => {
      this.#timer = undefined;
      this.#show();
    }, MS_PER_UPDATE);
  }

  #show(): void {
    const { playback } = this.#subject;
    const state = playback.state();
    this.#followQuestion(state);
    const answer = this.#job?.answer;
    const found =
      answer ??
      [...this.#grid.profiles.values()].map((profile) => ({
        profile,
        summary: playback.summary(profile.id),
      }));
    const row = (it: Found): Row => ({
      ...it,
      isWhole: Boolean(answer) || coversRun(it.summary, state),
      isPinned: this.#grid.pinned.has(it.profile.id),
    });
    this.#matrix.show(found.map(row), Boolean(answer) && this.#fit.checked);
  }

  /** Drops an answer that is out of date, and asks again as soon as the run holds still. */
  #followQuestion(state: PlaybackState): void {
    const [isAll, isFit] = [this.#all.checked, this.#fit.checked];
    const levers = readLevers();
    const listed = [...this.#grid.profiles.values()].filter(({ id }) => !isAll || isOwn(id));
    const question = JSON.stringify([
      this.#subject.revision,
      isAll,
      isFit,
      isFit ? levers.is_turned : levers,
      listed.map((it) => it.text),
    ]);
    if (question === this.#job?.question) return;
    this.#job = undefined;
    cancelJob("sweep");
    const isSteered = state.driver === "person" && state.is_playing;
    if ((isAll || isFit) && !state.is_growing && !isSteered) this.#ask(question, listed);
  }

  async #ask(question: string, listed: Profile[]): Promise<void> {
    const job: Asked = { question };
    this.#job = job;
    const isFit = this.#fit.checked;
    const profiles = [...(this.#all.checked ? await allPhones() : []), ...listed];
    if (job !== this.#job) return;
    const title = `${isFit ? "Finding a fit for" : "Costing the run on"} ${profiles.length} phones`;
    const args: [Profile[], Levers, boolean] = [profiles, readLevers(), isFit];
    const done = await runJob(title, { run: this.#subject.run, method: "sweep", args }).catch(
      (error) => showNotice(`The sweep failed: ${reason(error)}.`),
    );
    if (job !== this.#job) return;
    if (done)
      job.answer = profiles.map((profile, index) => ({ profile, summary: done.result[index] }));
    else this.#all.checked = this.#fit.checked = false;
    this.#show();
  }

  #takePort({ detail, standing }: Summary): void {
    showLevers({ ...readLevers(), detail, paint_every: standing.paint_every });
    this.#grid.followLevers();
  }
}
