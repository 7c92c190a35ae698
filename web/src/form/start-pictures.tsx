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

function Board({ x, y, cell, columns = 3 }: { x: number; y: number; cell: number; columns?: number }) {
  const across = [0, 1, 2, 3].map((row) => `M0 ${row * cell}h${columns * cell}`);
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column * cell} 0v${3 * cell}`);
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
  slips: (
    <Sheet x={28}>
      <path stroke-dasharray="2.5 2.5" d="M20 -4v60M-5 26h50" />
      {[4, 24].flatMap((x) => [7, 33].map((y) => <Board x={x} y={y} cell={4} />))}
    </Sheet>
  ),
  ladder: (
    <Sheet x={28}>
      {[4, 20, 36].map((y) => (
        <>
          <Board x={5} y={y} cell={4} />
          <path d={`M21 ${y + 5}h14m-14 6h14`} />
        </>
      ))}
    </Sheet>
  ),
  booklet: (
    <>
      <path class="paper" d="M48 13q-16-6-34-3v42q18-3 34 3q16-6 34-3V10q-18-3-34 3v42" />
      <Board x={21} y={20} cell={7} />
      <path d="M56 22h19m-19 8h19m-19 8h19" />
    </>
  ),
  equipment: (
    <>
      {[0, 1, 2].map((set) => (
        <>
          <Card x={21 + set * 27} y={21} side={19} turn={set * 6 - 6} label="1" />
          <Card x={21 + set * 27} y={44} side={19} turn={5 - set * 5} label="2" />
        </>
      ))}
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
  picture: (
    <>
      <rect class="paper" x="18" y="9" width="60" height="45" />
      <path class="tint" d="M18 54V44l16-20 14 17 10-9 20 17v5z" />
      <circle class="tint" cx="64" cy="20" r="6" />
      <Board x={18} y={9} cell={15} columns={4} />
    </>
  ),
  large: (
    <>
      <Card x={31} y={32} side={38} turn={-6} label="1" />
      <Card x={67} y={33} side={38} turn={5} label="2" />
    </>
  ),
  "early-years": (
    <>
      <rect class="paper" x="25.5" y="9" width="45" height="45" />
      <Board x={25.5} y={9} cell={15} />
      {[33, 48, 63].map((x) => (
        <g transform={`translate(${x} 0)`}>
          <circle cy="16.5" r="4" />
          <path class="strong" d="M0 27.5v8m-4-4h8" />
          <path d="M0 42.5l4.5 8h-9z" />
        </g>
      ))}
    </>
  ),
  words: (
    <>
      {["B", "O", "O", "K"].map((label, index) => (
        <Card x={16.5 + index * 21} y={32} side={19} turn={index % 2 ? 5 : -5} label={label} />
      ))}
    </>
  ),
  circle: (
    <>
      <rect class="paper" x="18" y="9" width="60" height="45" />
      <path class="tint" d="M33 9h15v15h15v15H33z" />
      <Board x={18} y={9} cell={15} columns={4} />
      <path class="strong" d="M40.5 15v16.5H57m-4-4 4 4-4 4" />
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
