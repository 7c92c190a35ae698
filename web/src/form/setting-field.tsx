/** The control for a setting, made from what the library says that it accepts. */

import { asText, withValues } from "../choices/choices";
import { filesAt, namesFiles, TEMPLATES, baseName } from "../choices/files";
import type { Setting } from "../engine/protocol";
import { About, Field, FieldSet, TextField, useTies } from "../widgets/field";
import { useSession } from "../widgets/session";
import { Tick } from "../widgets/tick";
import { type Wording, wordingOf } from "../widgets/wording";
import { FileField } from "./file-field";

/** A number with more values than this is typed. */
const MOST_LISTED_NUMBERS = 12;
/** Settings that follow from a board, if one is given. */
const SIDES = ["rows", "columns"];

interface Props {
  setting: Setting;
  text: string;
  onText: (text: string) => void;
}

function nameOf({ words }: Wording, word: string): string {
  return Object.entries(words ?? {}).find(([known]) => known === word)?.[1] ?? word;
}

function Switch({ setting: { key, usual, help }, text, onText }: Props) {
  const { label, hint } = wordingOf(key, help);
  return (
    <div class="field wide" data-field={key}>
      <Tick
        label={label}
        ties={useTies(key)}
        isOn={(text || usual) === "true"}
        onChange={(isOn) => onText(String(isOn) === usual ? "" : String(isOn))}
      />
      <About field={key} hint={hint} />
    </div>
  );
}

function List({ setting: { key, usual, help }, text, onText, words }: Props & { words: string[] }) {
  const { spec } = useSession().choices;
  const wording = wordingOf(key, help);
  const hasBoard = Boolean(spec.values.target ?? spec.values.starter ?? spec.puzzles.some((own) => own.starter));
  const followsBoard = hasBoard && SIDES.includes(key);
  const chosen = followsBoard ? text : text || (usual ?? "");
  // An invalid value from a file or a link is still shown, as its error quotes it.
  const options = [...new Set([...(followsBoard ? [""] : []), ...words, chosen])];
  return (
    <Field field={key} wording={wording}>
      <select {...useTies(key)} value={chosen} onChange={(event) => onText(event.currentTarget.value)}>
        {options.map((word) => (
          <option key={word} value={word}>
            {nameOf(wording, word) || "As the board has"}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Any of `words`, and at least one. `usual` lists those that an empty value stands for. */
function Ticks({ setting: { key, help }, text, onText, words, usual }: Props & { words: string[]; usual: string }) {
  const wording = wordingOf(key, help);
  const ticked: string[] = (text || usual).toLowerCase().match(/[^\s,;/[\]]+/g) ?? [];
  // An invalid value from a file or a link is still shown, as its error quotes it.
  const options = [...new Set([...words, ...ticked])];
  const toggle = (word: string) => {
    const next = options.filter((option) => ticked.includes(option) !== (option === word)).join(", ");
    onText(next === usual ? "" : next);
  };
  return (
    <FieldSet field={key} wording={wording}>
      <div class="ticks">
        {options.map((word) => (
          <Tick
            key={word}
            label={nameOf(wording, word)}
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
  /** For a typed value, in place of the usual ones. */
  placeholder?: string;
  hint?: string;
}

export function SettingField({ name, placeholder, hint }: FieldProps) {
  const { declarations, choices, change } = useSession();
  const setting = declarations.settings.find(({ key }) => key === name);
  if (!setting) throw new Error(`the library has no setting ${name}`);
  if (namesFiles(setting)) return <FileField name={name} />;

  const { accepts } = setting;
  const props: Props = {
    setting,
    text: asText(choices.spec.values[name]),
    onText: (text) => change((old) => withValues(old, { [name]: text })),
  };
  if (accepts.kind === "switch") return <Switch {...props} />;
  if (accepts.kind === "choice") return <List {...props} words={accepts.words} />;
  const { words: offered } = wordingOf(name, setting.help);
  if (accepts.kind === "text" && offered) return <List {...props} words={Object.keys(offered)} />;
  if (accepts.kind === "choices") {
    const hasLesson = asText(choices.spec.values.lesson ?? "none") !== "none";
    const usual = accepts.words.filter((word) => word !== "lesson" || hasLesson).join(", ");
    return <Ticks {...props} words={accepts.words} usual={usual} />;
  }
  if (accepts.kind === "language") {
    const own = filesAt(choices, asText(choices.spec.values[TEMPLATES])).filter((path) => path.endsWith(".ftl"));
    return <List {...props} words={[...accepts.words, ...own.map((path) => baseName(path).replace(/\.ftl$/, ""))]} />;
  }
  if (accepts.kind === "number" && accepts.most - accepts.least < MOST_LISTED_NUMBERS) {
    const numbers = Array.from({ length: accepts.most - accepts.least + 1 }, (_, step) => String(accepts.least + step));
    return <List {...props} words={numbers} />;
  }
  return (
    <TextField
      field={name}
      wording={{ ...wordingOf(name, setting.help), ...(hint && { hint }) }}
      text={props.text}
      placeholder={placeholder ?? setting.usual ?? undefined}
      isNumber={accepts.kind === "number"}
      onText={props.onText}
    />
  );
}
