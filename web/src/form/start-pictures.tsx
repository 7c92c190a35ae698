/** A small picture for each starting point, drawn in a box of 96 by 64. */

import type { ComponentChildren } from "preact";

function Sheet({ x, y = 6, children }: { x: number; y?: number; children?: ComponentChildren }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect class="paper" width="40" height="52" rx="2" />
      {children}
    </g>
  );
}

function Board({ x, y, cell }: { x: number; y: number; cell: number }) {
  const across = [0, 1, 2, 3].map((row) => `M0 ${row * cell}h${3 * cell}`);
  const down = [0, 1, 2, 3].map((column) => `M${column * cell} 0v${3 * cell}`);
  return <path transform={`translate(${x} ${y})`} d={[...across, ...down].join("")} />;
}

function Card(props: { x: number; y: number; side: number; turn: number; label: string }) {
  const { x, y, side, turn, label } = props;
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <rect class="paper" x={-side / 2} y={-side / 2} width={side} height={side} rx="2" />
      <text y={side * 0.26} font-size={side * 0.75}>
        {label}
      </text>
    </g>
  );
}

const PICTURES: Partial<Record<string, ComponentChildren>> = {
  worksheets: (
    <>
      <Sheet x={36} y={3} />
      <Sheet x={29} y={6} />
      <Sheet x={22} y={9}>
        <path class="strong" d="M6 7h16" />
        <Board x={6} y={13} cell={4} />
        <Board x={22} y={13} cell={4} />
        <path d="M6 33h28M6 39h28M6 45h28" />
      </Sheet>
    </>
  ),
  booklet: (
    <>
      <path class="paper" d="M48 13q-16-6-34-3v42q18-3 34 3q16-6 34-3V10q-18-3-34 3v42" />
      <Board x={21} y={20} cell={7} />
      <path d="M56 22h19m-19 8h19m-19 8h19" />
    </>
  ),
  slides: (
    <>
      <rect class="paper" x="14" y="7" width="68" height="39" rx="2" />
      <Board x={22} y={16} cell={7} />
      <Board x={53} y={16} cell={7} />
      <path class="strong" d="M48 46v6m-10 7 10-7 10 7" />
    </>
  ),
  kit: (
    <>
      <Sheet x={14}>
        <Board x={5} y={11} cell={10} />
      </Sheet>
      <Card x={60} y={18} side={17} turn={-10} label="1" />
      <Card x={77} y={31} side={17} turn={9} label="2" />
      <Card x={62} y={47} side={17} turn={-4} label="3" />
    </>
  ),
  course: (
    <>
      {[0, 1, 2, 3, 4, 5].map((week) => (
        <Card x={25 + (week % 3) * 23} y={20 + Math.floor(week / 3) * 24} side={19} turn={0} label={String(week + 1)} />
      ))}
    </>
  ),
};

export function StartPicture({ id }: { id: string }) {
  return (
    <svg viewBox="0 0 96 64" aria-hidden="true">
      {PICTURES[id]}
    </svg>
  );
}
