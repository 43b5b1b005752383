import { SESSION_MARKER_STORAGE } from "../../shared/session/session-marker";
import { storageKey } from "../../shared/storage/local-store";
import { WALLET_STORAGE } from "../../shared/wallet/wallet-store";

export const THEME_STORAGE = "theme";
export const PREFERS_DARK = "(prefers-color-scheme: dark)";

const key = storageKey(THEME_STORAGE);

const walletKey = storageKey(WALLET_STORAGE);
const markerKey = storageKey(SESSION_MARKER_STORAGE);

/**
 * Runs before the first paint, so that a dark page never flashes white. It also marks a visitor
 * who has a wallet, since the server's verdict, worked out without it, may say the opposite,
 * and one who was signed in, who should not be shown "Sign In" while the session loads.
 */
export const themeScript: string = `{let t,c=document.documentElement.classList;try{c.toggle("has-wallet",!!localStorage.getItem("${walletKey}"));t=JSON.parse(localStorage.getItem("${key}"));c.toggle("was-signed-in",!!JSON.parse(localStorage.getItem("${markerKey}")))}catch{}c.toggle("dark",t==="dark"||t!=="light"&&matchMedia("${PREFERS_DARK}").matches)}`;
