/** A checkbox within its label. */

import type { Ties } from "./field";

interface Props {
  label: string;
  isOn: boolean;
  isFixed?: boolean;
  ties?: Ties;
  onChange: (isOn: boolean) => void;
}

export function Tick({ label, isOn, isFixed, ties, onChange }: Props) {
  return (
    <label class="switch">
      <input
        {...ties}
        type="checkbox"
        checked={isOn}
        disabled={isFixed}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
