/** The frame around a control: its label, its hint, and what the library has said of it. */

import type { ComponentChildren } from "preact";
import { FONTS, type GivenFile, withFiles } from "../choices/files";
import type { Problem } from "../engine/protocol";
import { say } from "../words/catalogue";
import type { Wording } from "../words/settings";
import { idOf } from "./field-id";
import { FileButton } from "./file-button";
import { Message } from "./message";
import { useRemarks, useSession } from "./session";

export const FONT_TYPES = ".ttf,.otf,.ttc";

/** The attributes that link a control to its label, hint and error. */
export interface Ties {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

export function useTies(field: string): Ties {
  const id = idOf(field);
  return { id, "aria-describedby": `${id}-about`, "aria-invalid": useRemarks().problem?.field === field };
}

/** A button to add a font, shown beside an error about a character that no font has. */
function AddFont() {
  const { change } = useSession();
  const addFonts = (files: GivenFile[]) => change((choices) => withFiles(choices, FONTS, files));
  return (
    <FileButton id="missing-font" accept={FONT_TYPES} takesMany onFiles={addFonts}>
      {say("add-font")}
    </FileButton>
  );
}

export function Fault({ problem, isPlaced }: { problem: Problem; isPlaced?: boolean }) {
  return (
    <div class="fault" role="alert">
      <p>
        <Message problem={problem} isPlaced={isPlaced} />
      </p>
      {problem.kind === "missing-glyph" && <AddFont />}
    </div>
  );
}

/** The hint, error and notes of a field. A file that is asked for has words of its own. */
export function About({ field, hint }: { field: string; hint?: string }) {
  const { problem, notes } = useRemarks();
  return (
    <div id={`${idOf(field)}-about`} class="about">
      {problem?.field === field && problem.kind !== "missing-file" && <Fault problem={problem} isPlaced />}
      {hint && <p class="hint">{hint}</p>}
      {notes
        .filter((note) => note.field === field)
        .map((note) => (
          <p class="note">
            <Message problem={note} />
          </p>
        ))}
    </div>
  );
}

interface Props {
  field: string;
  wording: Wording;
  children: ComponentChildren;
}

/** For one control, which takes its ties from `useTies`. */
export function Field({ field, wording, children }: Props) {
  return (
    <div class="field" data-field={field}>
      <label for={idOf(field)}>{wording.label}</label>
      {children}
      <About field={field} hint={wording.hint} />
    </div>
  );
}

/** The frame for a group of controls. */
export function FieldSet({ field, wording, children }: Props) {
  return (
    <fieldset class="field" data-field={field} aria-describedby={`${idOf(field)}-about`}>
      <legend id={idOf(field)} tabIndex={-1}>
        {wording.label}
      </legend>
      {children}
      <About field={field} hint={wording.hint} />
    </fieldset>
  );
}

interface TextProps extends Omit<Props, "children"> {
  text: string;
  placeholder?: string;
  isNumber?: boolean;
  onText: (text: string) => void;
}

/** Numbers use this too, as a browser's number field reports a typo as an empty value. */
export function TextField({ field, wording, text, placeholder, isNumber, onText }: TextProps) {
  return (
    <Field field={field} wording={wording}>
      <input
        {...useTies(field)}
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        inputMode={isNumber ? "numeric" : "text"}
        value={text}
        placeholder={placeholder ?? wording.example}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </Field>
  );
}
