// Small parts that several pages share.

import type { ComponentChildren } from "preact";
import { loginLink } from "../routes";

export function LinkButton(props: { href: string; main?: boolean; children: ComponentChildren }) {
  return (
    <a class={props.main ? "link-button main" : "link-button"} href={props.href}>
      {props.children}
    </a>
  );
}

/** In place of a page that shows the user's own things. */
export function SignedOut({ title, children }: { title: string; children: string }) {
  return (
    <div class="narrow">
      <h1>{title}</h1>
      <div class="panel">
        <p>{children}</p>
        <p class="buttons">
          <LinkButton main href={loginLink()}>
            Log in or sign up
          </LinkButton>
        </p>
      </div>
    </div>
  );
}
