// The one file that `touchline replay --html` writes. Its script is main.tsx.
import type { ReplayReport } from "../../replay/report.ts";

export const DATA_ID = "replays";

export interface PageData {
  joinsHalves: boolean;
  files: { name: string; base64: string; report: ReplayReport }[];
}

/** It can fetch nothing, and no name in the data can end its script. */
export const pageOf = (data: PageData, script: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Replay report</title>
<body style="background: #0e141a; color: #e6edf3; margin: 0">
<noscript>This page needs JavaScript.</noscript>
<script id="${DATA_ID}" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
`;
