import { signal, useSignalEffect } from "@preact/signals";
import type { HistogramBin, MetricSummary, SurveyReport } from "delvegen/tools";
import type { JSX } from "preact";

import type { Fault } from "../engine/fault.ts";
import { view } from "../state.ts";
import { FaultText } from "../ui/FaultText.tsx";
import { exploreEngine, recipeText, showLevels } from "./search.ts";

const SIZES = [100, 1000, 10_000];
/** Smaller surveys come first, so that a slow recipe shows something soon. */
const FIRST_SIZES = [10, 100, 1000];

const size = signal(1000);
const results = signal<{ text: string; report: SurveyReport } | undefined>(undefined);
const failure = signal<Fault | undefined>(undefined);

function survey(text: string, seeds: number): void {
  failure.value = undefined;
  const done = results.peek()?.text === text ? (results.peek()?.report.seeds ?? 0) : 0;
  if (done === seeds) return exploreEngine.cancel();
  exploreEngine.submit({
    async run(api, isStale) {
      for (const count of [...FIRST_SIZES.filter((first) => first > done && first < seeds), seeds]) {
        const report = await api.survey(text, count);
        if (isStale()) return;
        results.value = { text, report };
      }
    },
    fail: (error) => (failure.value = error),
  });
}

/** Arrow keys move among the bars of a histogram, so that it takes one press of Tab. */
function moveAmongBars(event: KeyboardEvent): void {
  const bars = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("button:enabled")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step !== undefined) bars[bars.indexOf(event.target as HTMLElement) + step]?.focus();
}

function Histogram({ metric, seeds }: { metric: MetricSummary; seeds: number }): JSX.Element {
  const { name, bins } = metric;
  const show = (value: number): string =>
    value.toLocaleString("en", { style: metric.is_share ? "percent" : "decimal", maximumFractionDigits: 1 });
  const tallest = bins.reduce((best, bin) => (bin.count > best.count ? bin : best));
  const where = ({ low, high }: HistogramBin): string =>
    low === high ? `${name} == ${low}` : `${low} <= ${name} <= ${high}`;
  const label = ({ low, high, count }: HistogramBin): string =>
    `${name} ${show(low)}${low === high ? "" : ` to ${show(high)}`}: ${count} ${count === 1 ? "level" : "levels"}`;
  return (
    <figure aria-label={name}>
      <figcaption>
        <strong>{name}</strong> <small>{metric.description}</small>
      </figcaption>
      <div class="bars" onKeyDown={moveAmongBars}>
        {bins.map((bin) => (
          <button
            key={bin.low}
            title={label(bin)}
            aria-label={label(bin)}
            tabIndex={bin === tallest ? 0 : -1}
            disabled={bin.count === 0}
            onClick={() => {
              showLevels(where(bin), seeds);
              document.getElementById("tab-Gallery")?.focus();
            }}
          >
            <i style={{ height: `${(100 * bin.count) / tallest.count}%` }} />
          </button>
        ))}
      </div>
      <div class="axis">
        <span>{show(metric.min.value)}</span> <span>mean {show(metric.mean)}</span>{" "}
        <span>{show(metric.max.value)}</span>
      </div>
    </figure>
  );
}

function Report({ report }: { report: SurveyReport }): JSX.Element {
  const varies = ({ min, max }: MetricSummary): boolean => min.value !== max.value;
  const constant = report.metrics.filter((metric) => report.passed > 0 && !varies(metric));
  return (
    <>
      {report.causes.map(({ subject, count, seeds, message, help }) => (
        <p key={subject} class="problem">
          {`${count} failed, such as seed ${seeds[0] ?? ""}. ${subject}: ${message}${help === null ? "" : `; ${help}`}`}
        </p>
      ))}
      <div class="cards">
        {report.metrics.filter(varies).map((metric) => (
          <Histogram key={metric.name} metric={metric} seeds={report.seeds} />
        ))}
      </div>
      {constant.length > 0 && (
        <p class="constant">
          The same in every level: {constant.map(({ name, mean }) => `${name} ${mean}`).join(", ")}.
        </p>
      )}
    </>
  );
}

function statusOf(report: SurveyReport | undefined, isBusy: boolean): string {
  if (!report) return isBusy ? "Surveying…" : "";
  const summary = `${report.passed.toLocaleString("en")} of ${report.seeds.toLocaleString("en")} seeds pass`;
  if (isBusy) return `${summary} so far…`;
  return report.passed > 0 ? `${summary}. Click a bar to see its levels.` : `${summary}.`;
}

export function Survey(): JSX.Element {
  useSignalEffect(() => {
    if (view.value === "Survey") survey(recipeText.value, size.value);
  });
  const report = results.value?.report;
  const isStale = results.value?.text !== recipeText.value;
  const isBusy = !failure.value && (isStale || report?.seeds !== size.value);
  return (
    <div class="explore" aria-busy={isBusy}>
      <form>
        <select
          aria-label="Seeds to survey"
          value={size.value}
          onChange={(event) => (size.value = +event.currentTarget.value)}
        >
          {SIZES.map((count) => (
            <option key={count} value={count}>{`${count.toLocaleString("en")} seeds`}</option>
          ))}
        </select>
        <p role="status">{statusOf(isStale ? undefined : report, isBusy)}</p>
      </form>
      {failure.value && (
        <p class="problem" role="alert">
          <FaultText fault={failure.value} retry={() => survey(recipeText.value, size.value)} />
        </p>
      )}
      {report && (
        <div class={isStale ? "report stale" : "report"} inert={isStale}>
          <Report report={report} />
        </div>
      )}
    </div>
  );
}
