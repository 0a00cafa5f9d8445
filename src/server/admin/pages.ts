import { html } from "hono/html";
import type { Reader, Text } from "../../room/chat/texts.ts";
import { ADMIN_PATHS } from "../../ui/admin/protocol.ts";
import { words } from "../../ui/admin/words.ts";

type Html = ReturnType<typeof html>;

const page = ({ language }: Reader, body: Html): Html => html`<!doctype html>
<html lang="${language}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="robots" content="noindex">
<title>Touchline</title>
<link rel="icon" href="data:,">
<style>
html { background: #0e141a; color: #e6edf3; color-scheme: dark; font: 16px/1.45 system-ui, sans-serif }
body { height: 100dvh; margin: 0 auto; max-width: 860px }
form { display: grid; gap: 12px; margin: auto; max-width: 360px; padding: 15vh 16px 0 }
h1, p { margin: 0 }
input, button { border: 1px solid #64788c; border-radius: 6px; font: inherit; padding: 10px }
input { background: #17202a }
button { background: #6fdc96; border: 0; color: #0e141a; cursor: pointer; font-weight: 600 }
small { color: #a0b2c4 }
code { white-space: nowrap }
[role="alert"] { color: #ffd27f }
</style>
<body>${body}`;

export const panelPage = (read: Reader): Html => page(read, html`<script src="${ADMIN_PATHS.script}"></script>`);

/** It needs no script. The hidden name lets a password manager keep the secret. */
export const loginPage = (read: Reader, trouble?: Text): Html =>
  page(
    read,
    html`<form method="post" action="${ADMIN_PATHS.login}">
<h1>Touchline</h1>
<input name="user" value="admin" autocomplete="username" hidden>
<label for="secret">${read(words.secret())}</label>
<input id="secret" name="secret" type="password" autocomplete="current-password" maxlength="100" required autofocus>
${trouble && html`<p role="alert">${read(trouble)}</p>`}
<button>${read(words.logIn())}</button>
<small>${read(words.lostSecret())} <code>touchline secret</code></small>
</form>`,
  );
