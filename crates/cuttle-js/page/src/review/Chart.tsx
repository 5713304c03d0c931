import type { Player } from "cuttle-rules";
import type { ReviewedMove } from "cuttle-rules/ai";
import type { VNode } from "preact";

import { SIGNS } from "./verdicts";

interface Props {
  course: readonly ReviewedMove[];
  /** How many moves the game has. */
  length: number;
  near: Player;
  step: number;
  onDrag: (step: number) => void;
  onStep: (step: number) => void;
}

const [WIDTH, HEIGHT, MARGIN] = [320, 130, 7];

/** The near player's chance to win. It is a slider too, so it can be dragged or keyed. */
export function Chart({ course, length, near, step, onDrag, onStep }: Props): VNode {
  const x = (number: number): number =>
    MARGIN + ((WIDTH - 2 * MARGIN) * number) / Math.max(1, length);
  const y = (chance: number): number =>
    MARGIN + (HEIGHT - 2 * MARGIN) * (near === 1 ? 1 - chance : chance);
  // The start is not judged, so the line begins level.
  const points = [...course.slice(0, 1), ...course].map(
    ({ chance }, number) => `${x(number)},${y(chance)}`,
  );
  const line = points.join(" ");
  const area = `${x(0)},${y(0.5)} ${line} ${x(course.length)},${y(0.5)}`;
  return (
    <div class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <clipPath id="ahead">
          <rect width={WIDTH} height={HEIGHT / 2} />
        </clipPath>
        <clipPath id="behind">
          <rect y={HEIGHT / 2} width={WIDTH} height={HEIGHT / 2} />
        </clipPath>
        <polygon class="ahead" points={area} clip-path="url(#ahead)" />
        <polygon class="behind" points={area} clip-path="url(#behind)" />
        <line class="even" x2={WIDTH} y1={HEIGHT / 2} y2={HEIGHT / 2} />
        <text x="5" y="12">
          100%
        </text>
        <text x="5" y={HEIGHT - 5}>
          0%
        </text>
        <polyline points={line} />
        <line class="now" x1={x(step)} x2={x(step)} y2={HEIGHT} />
        {course.map(
          ({ number, chance, rated }) =>
            rated &&
            SIGNS[rated.verdict] && (
              <circle key={number} class={rated.verdict} cx={x(number)} cy={y(chance)} r="3.5" />
            ),
        )}
      </svg>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={length}
        value={step}
        onInput={(event) => onDrag(event.currentTarget.valueAsNumber)}
        onChange={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
