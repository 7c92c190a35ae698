/** What must be seen wherever the teacher has scrolled to: it stands at the foot of the window. */

import { type ComponentChildren, createPortal } from "preact";

export function Notices({ children }: { children: ComponentChildren }) {
  const foot = document.getElementById("notices");
  return foot && createPortal(children, foot);
}

interface Props {
  text: ComponentChildren;
  /** In a narrow window, it waits while another warning is shown. */
  isOffer?: boolean;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function Warning({ text, isOffer, children }: Props) {
  return (
    <div class={isOffer ? "banner warning offer" : "banner warning"} role="alert">
      <span>{text}</span>
      {children}
    </div>
  );
}
