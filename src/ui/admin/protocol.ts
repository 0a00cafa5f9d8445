// What the page at /admin and the server agree on.
import type { Language } from "../../room/chat/texts.ts";
import type { Answer, RoomView } from "../../room/plugins/remote.ts";

export const ADMIN_PATHS = {
  page: "/admin",
  login: "/admin/login",
  logout: "/admin/logout",
  script: "/admin/panel.js",
  socket: "/admin/socket",
};

/** With "stuck" the process lives but does not answer. In the last three there is no process. */
export type RoomStatus = RoomView["status"] | "stuck" | "closing" | "waiting" | "closed" | "failed";

export interface RoomState {
  /** From the name of its settings file. */
  id: string;
  name: string;
  isPublic: boolean;
  maxPlayers: number;
  status: RoomStatus;
  cause: string | null;
  link: string | null;
  players: number;
}

export const isRunning = (status: RoomStatus): boolean => !["waiting", "closed", "failed"].includes(status);

export const hasPanel = (status: RoomStatus): boolean => ["open", "reconnecting", "dropped"].includes(status);

export const takesToken = (status: RoomStatus): boolean => !["opening", "open", "closing"].includes(status);

export type AdminMethods = {
  rooms(): RoomState[];
  open(input: { room: string; token: string }): Promise<void>;
  close(input: { room: string }): Promise<void>;
  view(input: { room: string; language?: Language }): Promise<RoomView>;
  request(input: { room: string; name: string; input?: unknown; language?: Language }): Promise<Answer>;
};
