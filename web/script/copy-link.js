import { linkTo } from "./address.js";
import { element, make, onClick } from "./elements.js";
import { clearNotice, tell } from "./notice.js";

/** For how many milliseconds the button says that it has copied. */
const SHOWN_FOR = 1500;

/**
 * @param {import("./machine.js").Use} use
 * @param {import("./narrator.js").Narrator} narrator
 */
export function connectCopyLink(use, narrator) {
  const button = element("copy-link", HTMLElement);
  const label = button.textContent;
  onClick("copy-link", async () => {
    const link = linkTo(use().link());
    try {
      await navigator.clipboard.writeText(link);
      narrator.say((button.textContent = "Copied"));
      setTimeout(() => (button.textContent = label), SHOWN_FOR);
    } catch {
      clearNotice();
      tell(make("span", "The browser would not copy it. Here is the link: ", make("code", link)));
    }
  });
}
