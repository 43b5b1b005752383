import type { Message } from "./notify";

export interface CodeDetails {
  code: string;
  link: string;
  /** Such as "15 minutes". */
  lasts: string;
}

const NOT_YOU = "If you didn't ask for this, you can ignore it. Don't share it with anyone.";

function codeMessage(subject: string, aim: string, { code, link, lasts }: CodeDetails): Message {
  return {
    subject,
    text: `Your code is ${code}\n\nEnter it to ${aim}, or open this link:\n${link}\n\nIt works once, within ${lasts}. ${NOT_YOU}\n`,
    short: `${code} is your Flights code to ${aim}. It lasts ${lasts}. Don't share it.`,
  };
}

export function signInMessage(details: CodeDetails): Message {
  return codeMessage("Sign in to Flights", "sign in", details);
}

export function confirmationMessage(details: CodeDetails): Message {
  return codeMessage("Confirm your e-mail address for Flights", "confirm it's you", details);
}

export function recoveryMessage(details: CodeDetails): Message {
  return codeMessage("Reset your Flights password", "choose a new password", details);
}

export function reauthenticationMessage(code: string, lasts: string): Message {
  return {
    subject: "Confirm it's you on Flights",
    text: `${code} is your Flights code to change your account. It lasts ${lasts}. Don't share it.`,
  };
}

export const PASSWORD_RESET: Message = {
  subject: "Your Flights password was reset",
  text: "Your Flights password was reset, and your other devices were signed out. If that wasn't you, reset it again and tell the site's admin.",
};

export const PASSWORD_CHANGED: Message = {
  subject: "Your Flights password changed",
  text: "Your Flights password was changed, and your other devices were signed out. If that wasn't you, reset it and tell the site's admin.",
};

export const ACCOUNT_RECLAIMED: Message = {
  subject: "Your Flights account is confirmed",
  text: "Your Flights account was set up before this address was confirmed. In case someone else did that, we removed its old password, any other address and other ways of signing in, and signed out other devices. You can add them again on your account page.",
};

export const ADDRESS_CHANGED: Message = {
  subject: "Your Flights sign-in address changed",
  text: "Your Flights account no longer uses this address. If you didn't change it, tell the site's admin.",
};

export const SSO_LINKED: Message = {
  subject: "Single sign-on was linked to your Flights account",
  text: "Single sign-on was linked to your Flights account, and can now sign in to it. If that wasn't you, unlink it on your account page and tell the site's admin.",
};

export const SSO_UNLINKED: Message = {
  subject: "Single sign-on was unlinked from your Flights account",
  text: "Single sign-on was unlinked from your Flights account. If that wasn't you, change your password and tell the site's admin.",
};

export const FACTORS_RESET: Message = {
  subject: "Your Flights second factors were reset",
  text: "An admin removed the second factors from your Flights account, and your devices were signed out. You can add them again on your account page. If you didn't ask for this, tell the site's admin.",
};
