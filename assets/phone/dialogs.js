// Safari has had dialogs only since 15.4. Before that, style.css lays one over the page while it is open.

if (!window.HTMLDialogElement) {
  for (const dialog of document.querySelectorAll("dialog")) {
    const setOpen = (isOpen) => (dialog.open = dialog.toggleAttribute("open", isOpen));
    dialog.classList.add("imitated");
    dialog.showModal = () => setOpen(true);
    dialog.close = () => setOpen(false);
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      dialog.close();
    });
  }
}
