/** The control for a setting, made from what the library says that it accepts. */

import { asText, TARGET } from "../choices/choices";
import { baseName, ENCODING, filesAt, namesFiles, TEMPLATES } from "../choices/files";
import { givenValue, specOf, withValues } from "../choices/values";
import { declarations } from "../engine/library";
import { About, Field, FieldSet, TextField, useTies } from "../widgets/field";
import { useRemarks, useSession } from "../widgets/session";
import { Tick } from "../widgets/tick";
import { ownNameOf, say } from "../words/catalogue";
import { nameOfChoice, type Wording, wordingOf } from "../words/settings";
import { FileField } from "./file-field";

/** A number with more values than this is typed. */
const MOST_LISTED_NUMBERS = 12;
/** Settings that follow from a board, if one is given. */
const SIDES = ["rows", "columns"];
/** The library takes any label. These are the ones that a class list is likely to have. */
const ENCODINGS = [
  ...["1252", "1250", "1254", "1257", "1251", "1253", "1255", "1256", "1258", "874"].map((page) => `windows-${page}`),
  ...["gbk", "big5", "shift_jis", "euc-kr", "macintosh"],
];

interface Props {
  name: string;
  wording: Wording;
  /** What she has set, or else "". */
  given: string;
  /** What the pages have. */
  actual: string;
  onText: (text: string) => void;
}

function Switch({ name, wording, given, actual, onText }: Props) {
  const isOn = actual === "true";
  return (
    <div class="field wide" data-field={name}>
      <Tick
        label={wording.label}
        ties={useTies(name)}
        isOn={isOn}
        // Another setting implies it.
        isFixed={isOn && given !== "true"}
        onChange={(isOn) => onText(isOn ? "true" : "")}
      />
      <About field={name} hint={wording.hint} />
    </div>
  );
}

function List({
  name,
  wording,
  actual,
  onText,
  words,
  nameOf,
}: Props & { words: string[]; nameOf?: (word: string) => string }) {
  // An invalid value from a file or a link is still shown, as its error quotes it.
  const options = [...new Set([...words, actual])];
  return (
    <Field field={name} wording={wording}>
      <select {...useTies(name)} value={actual} onChange={(event) => onText(event.currentTarget.value)}>
        {options.map((word) => (
          <option key={word} value={word}>
            {word ? (nameOf?.(word) ?? nameOfChoice(name, word)) : say("automatic")}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Any of `words`, and at least one. */
function Ticks({ name, wording, actual, onText, words }: Props & { words: string[] }) {
  const ticked: string[] = actual.toLowerCase().match(/[^\s,;/[\]]+/g) ?? [];
  // An invalid value from a file or a link is still shown, as its error quotes it.
  const options = [...new Set([...words, ...ticked])];
  const toggle = (word: string) =>
    onText(options.filter((option) => ticked.includes(option) !== (option === word)).join(", "));
  return (
    <FieldSet field={name} wording={wording}>
      <div class="ticks">
        {options.map((word) => (
          <Tick
            key={word}
            label={nameOfChoice(name, word)}
            isOn={ticked.includes(word)}
            isFixed={ticked.every((other) => other === word)}
            onChange={() => toggle(word)}
          />
        ))}
      </div>
    </FieldSet>
  );
}

interface FieldProps {
  name: string;
  /** For a typed value, in place of the one in effect. */
  placeholder?: string;
  hasHint?: boolean;
}

export function SettingField({ name, placeholder, hasHint = true }: FieldProps) {
  const { choices, change } = useSession();
  const { inEffect } = useRemarks();
  const setting = declarations().settings.find(({ key }) => key === name);
  if (!setting) throw new Error(`the library has no setting ${name}`);
  if (namesFiles(setting)) return <FileField name={name} />;

  const [{ accepts, usual }, spec] = [setting, specOf(choices)];
  const given = asText(givenValue(choices, name));
  const props: Props = {
    name,
    wording: { ...wordingOf(name), ...(!hasHint && { hint: undefined }) },
    given,
    actual: inEffect(name) ?? (given || asText(spec.values[name]) || (usual ?? "")),
    onText: (text) => change((old) => withValues(old, { [name]: text })),
  };
  if (accepts.kind === "switch") return <Switch {...props} />;
  if (accepts.kind === "choice") return <List {...props} words={accepts.words} />;
  if (accepts.kind === "choices") return <Ticks {...props} words={accepts.words} />;
  if (name === ENCODING) return <List {...props} words={["", ...ENCODINGS]} />;
  if (accepts.kind === "language") {
    const own = filesAt(choices, asText(spec.values[TEMPLATES])).filter((path) => path.endsWith(".ftl"));
    const words = [...accepts.words, ...own.map((path) => baseName(path).replace(/\.ftl$/, ""))];
    return <List {...props} words={words} nameOf={ownNameOf} />;
  }
  if (accepts.kind === "number" && accepts.most - accepts.least < MOST_LISTED_NUMBERS) {
    const numbers = Array.from({ length: accepts.most - accepts.least + 1 }, (_, step) => String(accepts.least + step));
    const hasBoard = Boolean(spec.values[TARGET] ?? spec.values.starter ?? spec.puzzles.some((own) => own.starter));
    if (hasBoard && SIDES.includes(name)) return <List {...props} actual={given} words={["", ...numbers]} />;
    return <List {...props} words={numbers} />;
  }
  return (
    <TextField
      field={name}
      wording={props.wording}
      text={given}
      placeholder={placeholder ?? (props.actual || undefined)}
      isNumber={accepts.kind === "number"}
      onText={props.onText}
    />
  );
}
