/** The library's SVG. It goes into the page itself, which is twice as quick as an image of it. */

import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** Only ever the library's, which escapes users' text. The content security policy would stop any script. */
  svg: string;
  alt: string;
  class?: string;
}

export function Drawing({ svg, alt, class: className = "" }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    drawing.setAttribute("aria-hidden", "true");
    frame.current?.replaceChildren(drawing);
  }, [svg]);
  return <div ref={frame} class={`drawing ${className}`} role="img" aria-label={alt} />;
}
