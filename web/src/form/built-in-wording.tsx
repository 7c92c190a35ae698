/** Copies of the built-in catalogues and templates, to change and add again. */

import { useState } from "preact/hooks";
import { download } from "../widgets/download";
import { useSession } from "../widgets/session";

export function BuiltInWording() {
  const { engines, declarations, attempt } = useSession();
  const [name, setName] = useState("en.ftl");
  const save = () =>
    attempt(async () => {
      const text = await engines.errand((engine) => engine.call("template", name));
      download(new Blob([text], { type: "application/octet-stream" }), name);
    });
  return (
    <div class="field wide">
      <label for="built-in">Built-in wording (.ftl) and layouts (.xml)</label>
      <div class="buttons">
        <select id="built-in" value={name} onChange={(event) => setName(event.currentTarget.value)}>
          {declarations.templates.map((template) => (
            <option key={template}>{template}</option>
          ))}
        </select>
        <button type="button" onClick={save}>
          Download a copy
        </button>
      </div>
    </div>
  );
}
