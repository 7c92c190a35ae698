/** The photo's field, with the library's own picture of its crop. */

import { useEffect, useState } from "preact/hooks";
import { asText } from "../choices/choices";
import { PICTURE } from "../choices/files";
import { ignoreEnding } from "../engine/engine";
import type { Work } from "../engine/use-work";
import { Drawing } from "../widgets/drawing";
import { useSession } from "../widgets/session";
import { FileField } from "./file-field";

export function Photo({ work }: { work: Work<unknown> }) {
  const { files, draft } = useSession().choices;
  const photo = files.get(asText(draft.values[PICTURE]));
  const engine = work.status === "done" ? work.last?.engine : undefined;
  const [crop, setCrop] = useState<{ photo: Blob; svg: string | undefined }>();
  useEffect(() => {
    if (photo) engine?.call("crop").then((svg) => setCrop({ photo, svg }), ignoreEnding);
  }, [engine, photo]);
  return (
    <FileField name={PICTURE}>
      {crop?.svg && crop.photo === photo && (
        <Drawing
          class="crop"
          svg={crop.svg}
          alt="The photo, with the cards drawn on it. The pale parts are cut away."
        />
      )}
    </FileField>
  );
}
