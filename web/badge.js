// Shows how many games wait for the player, in the tab's title and on the installed app's icon.

export async function showWaitingCount(title, count) {
  document.title = title;
  try {
    await (count > 0 ? navigator.setAppBadge?.(count) : navigator.clearAppBadge?.());
  } catch {
    // A browser may refuse a badge to a site that is not installed, or that may not notify.
  }
}
