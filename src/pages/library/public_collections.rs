//! Where a newcomer finds puzzles to search in. Samedoku fetches none of them itself.

use yew::prelude::*;

use super::adding::DropZone;
use super::parts::{Props, ViewHead};
use super::status::Status;

struct PublicCollection {
    name: &'static str,
    about: &'static str,
    how: &'static str,
    /// Without `https://`.
    address: &'static str,
}

const TDOKU: &str = "github.com/t-dillon/tdoku";

const PUBLIC_COLLECTIONS: [PublicCollection; 4] = [
    PublicCollection {
        name: "Sudoku Exchange puzzle bank",
        about: "Hundreds of thousands of generated and graded puzzles, in the public domain. \
            Anyone may print them.",
        how: "Download the text files, one for each grade.",
        address: "github.com/grantm/sudoku-exchange-puzzle-bank",
    },
    PublicCollection {
        name: "The 17-given puzzles",
        about: "All 49,158 that are known, collected by Gordon Royle and The University of Western \
            Australia (CC BY 2.5), with later additions.",
        how: "Unpack data.zip, and take the file with “17_clue” in its name.",
        address: TDOKU,
    },
    PublicCollection {
        name: "The forum’s hardest puzzles",
        about: "The list of the New Sudoku Players’ Forum. It holds many families of near copies.",
        how: "Unpack data.zip, and take a file with “forum_hardest” in its name.",
        address: TDOKU,
    },
    PublicCollection {
        name: "top1465",
        about: "The 1,465 hard puzzles of the magictour list, on which solvers are often tested.",
        how: "Unpack data.zip, and take the file with “top1465” in its name.",
        address: TDOKU,
    },
];

#[component]
pub fn PublicCollections(Props { store }: &Props) -> Html {
    html! {
        <>
            <ViewHead title="Public collections">
                { "A puzzle that is in one of these is nobody’s new work. Download a collection \
                   from its keepers, then drop the file here." }
            </ViewHead>
            <Status {store} />
            <div class="library-public">
                for collection in &PUBLIC_COLLECTIONS {
                    <section>
                        <h2>{ collection.name }</h2>
                        <p>{ collection.about }</p>
                        <p class="soft small">{ collection.how }</p>
                        <a class="small" href={format!("https://{}", collection.address)} target="_blank" rel="noreferrer">
                            { collection.address }
                        </a>
                    </section>
                }
            </div>
            <DropZone {store} />
        </>
    }
}
