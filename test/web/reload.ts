/** A test is quicker than a person, so it lets the page's writes of pictures end first. A read waits for those. */
export async function reload(page) {
  await page.evaluate(
    () =>
      new Promise((done) => {
        const opening = indexedDB.open("slidewise.v1");
        opening.onsuccess = () => {
          opening.result.transaction("pictures").objectStore("pictures").count().onsuccess = () => done(true);
        };
      }),
  );
  await page.reload();
}
