/** Copies of the built-in catalogues and templates, to change and add again. */

import { useState } from "preact/hooks";
import { declarations, template } from "../engine/library";
import { Button } from "../widgets/button";
import { download } from "../widgets/download";
import { say } from "../words/catalogue";

export function BuiltInWording() {
  const [name, setName] = useState("en.ftl");
  return (
    <div class="field wide">
      <label for="built-in">{say("built-in-wording")}</label>
      <div class="buttons">
        <select id="built-in" value={name} onChange={(event) => setName(event.currentTarget.value)}>
          {declarations().templates.map((file) => (
            <option key={file}>{file}</option>
          ))}
        </select>
        <Button says="download-copy" onClick={() => download(template(name), name, "application/octet-stream")} />
      </div>
    </div>
  );
}
