//! Bytes under names, in IndexedDB or, failing that, in this worker's memory.

use std::borrow::Cow;
use std::cell::RefCell;

use js_sys::{Array, Function, Map, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction};

use crate::library::stored::VERSION;
use crate::{Stop, message};

const NAME: &str = "samedoku-library";
const STORE: &str = "records";

#[derive(Clone)]
pub enum Database {
    Indexed(IdbDatabase),
    /// With the reason why.
    Memory(Map, &'static str),
}

/// Records to write, or without content to delete.
pub type Writes<'a> = Vec<(String, Option<Cow<'a, [u8]>>)>;

thread_local! {
    static OPEN: RefCell<Option<Database>> = const { RefCell::new(None) };
}

impl Database {
    pub async fn open() -> Self {
        if let Some(open) = OPEN.with_borrow(Clone::clone) {
            return open;
        }
        let opened = connect().await.map(Self::Indexed).unwrap_or_else(|error| {
            let reason = if is_named(&error, "VersionError") {
                "The stored library is from a newer Samedoku, and is left untouched. Reload the \
                 page to update it."
            } else {
                "This browser gives the page no storage."
            };
            Self::Memory(Map::new(), reason)
        });
        OPEN.with_borrow_mut(|open| open.get_or_insert(opened).clone())
    }

    pub async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, Stop> {
        Ok(bytes(match self {
            Self::Indexed(database) => {
                let store = database.transaction_with_str(STORE)?.object_store(STORE)?;
                outcome(&store.get(&key.into())?).await?
            }
            Self::Memory(records, _) => records.get(&key.into()),
        }))
    }

    /// Reads one record, and makes the writes that `decide` then asks for: all or none of them,
    /// with no other tab's in between.
    pub async fn update<'a>(
        &self,
        key: &str,
        decide: &mut dyn FnMut(Option<Vec<u8>>) -> Result<Writes<'a>, Stop>,
    ) -> Result<(), Stop> {
        let database = match self {
            Self::Indexed(database) => database,
            Self::Memory(records, _) => {
                for (key, content) in decide(bytes(records.get(&key.into())))? {
                    match content {
                        Some(content) => {
                            drop(records.set(&key.into(), &Uint8Array::from(&*content)))
                        }
                        None => drop(records.delete(&key.into())),
                    }
                }
                return Ok(());
            }
        };
        let transaction = begin_writing(database)?;
        let ended = Promise::new(&mut |resolve, _| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&resolve));
        });
        let store = transaction.object_store(STORE)?;
        let writes = decide(bytes(outcome(&store.get(&key.into())?).await?))?;
        if let Err(error) = write(&store, writes) {
            let _ = transaction.abort();
            return Err(refusal(error));
        }
        let end: web_sys::Event = JsFuture::from(ended).await?.unchecked_into();
        if end.type_() == "complete" { Ok(()) } else { Err(refusal(transaction.error().into())) }
    }
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let factory = message::scope().indexed_db()?.ok_or(JsValue::NULL)?;
    let request = factory.open_with_u32(NAME, VERSION)?;
    let opening = request.clone();
    let create = Closure::once_into_js(move || {
        opening.result()?.unchecked_into::<IdbDatabase>().create_object_store(STORE)
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    let database: IdbDatabase = outcome(&request).await?.unchecked_into();

    // Makes way for a newer release in another tab, and for the clearing of the site's data.
    let closing = database.clone();
    let let_go = Closure::<dyn Fn()>::new(move || {
        closing.close();
        OPEN.take();
        super::store::announce();
    });
    let let_go: Function = let_go.into_js_value().unchecked_into();
    database.set_onversionchange(Some(&let_go));
    database.set_onclose(Some(&let_go));
    Ok(database)
}

/// With strict durability, so that what is reported as saved survives a power cut. `web_sys` has
/// no stable binding for that option.
fn begin_writing(database: &IdbDatabase) -> Result<IdbTransaction, JsValue> {
    let options = Object::new();
    Reflect::set(&options, &"durability".into(), &"strict".into())?;
    let begin: Function = Reflect::get(database, &"transaction".into())?.unchecked_into();
    let arguments = Array::of3(&STORE.into(), &"readwrite".into(), &options);
    Ok(begin.apply(database, &arguments)?.unchecked_into())
}

fn write(store: &IdbObjectStore, writes: Writes) -> Result<(), JsValue> {
    for (key, content) in writes {
        match content {
            Some(content) => store.put_with_key(&Uint8Array::from(&*content), &key.into())?,
            None => store.delete(&key.into())?,
        };
    }
    Ok(())
}

async fn outcome(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let ended = Promise::new(&mut |resolve, _| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&resolve));
    });
    JsFuture::from(ended).await?;
    request.error()?.map_or_else(|| request.result(), |error| Err(error.into()))
}

fn bytes(record: JsValue) -> Option<Vec<u8>> {
    record.dyn_ref().map(Uint8Array::to_vec)
}

fn is_named(error: &JsValue, name: &str) -> bool {
    error.dyn_ref::<DomException>().is_some_and(|error| error.name() == name)
}

fn refusal(error: JsValue) -> Stop {
    if is_named(&error, "QuotaExceededError") {
        let advice = "The browser’s storage is full. Delete a collection, or free some disk space.";
        return Stop::Failed(advice.into());
    }
    error.into()
}
