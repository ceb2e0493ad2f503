//! The library's [`Storage`] in IndexedDB.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use samedoku_library::{Error, Result, Storage, VERSION, Values, Write};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction};

use crate::job::cause_of;
use crate::message;

const NAME: &str = "samedoku-library";
const STORE: &str = "records";

type JsResult<T> = std::result::Result<T, JsValue>;

/// The pauses before each further try. A browser can lose a connection, as Safari does behind
/// another app, or fail to open one for a moment.
const PAUSES_MS: [u32; 3] = [0, 200, 1000];

/// The database, which is connected to whenever that is needed.
pub struct Indexed {
    connection: RefCell<Option<Connection>>,
    on_close: fn(),
}

#[derive(Clone)]
struct Connection(IdbDatabase);

impl Indexed {
    /// Fails only where trying again cannot help. It gives way to a newer release in another tab, and
    /// to the clearing of the site's data, and then calls `on_close`.
    pub async fn open(on_close: fn()) -> JsResult<Self> {
        let is_lasting = |error: &JsValue| {
            let names = ["VersionError", "SecurityError", "InvalidStateError"];
            error.is_null() || names.iter().any(|name| is_named(error, name))
        };
        match Connection::open(on_close).await {
            Err(error) if is_lasting(&error) => Err(error),
            opened => Ok(Self { connection: opened.ok().into(), on_close }),
        }
    }

    async fn connected(&self) -> JsResult<Connection> {
        if let Some(open) = self.connection.borrow().clone() {
            return Ok(open);
        }
        let opened = Connection::open(self.on_close).await?;
        Ok(self.connection.borrow_mut().get_or_insert(opened).clone())
    }

    /// Work that fails has changed nothing, so it is tried again on a new connection.
    async fn persist_in<T>(&self, work: impl AsyncFn(Connection) -> JsResult<T>) -> Result<T> {
        let mut pauses = PAUSES_MS.into_iter();
        loop {
            let error = match async { work(self.connected().await?).await }.await {
                Ok(value) => return Ok(value),
                Err(error) => failure(error),
            };
            let Some(pause) = pauses.next().filter(|_| error != Error::Full) else {
                return Err(error);
            };
            self.connection.take().inspect(|lost| lost.0.close());
            let waited = Promise::new(&mut |resolve, _| {
                Timeout::new(pause, move || drop(resolve.call0(&JsValue::NULL))).forget();
            });
            let _ = JsFuture::from(waited).await;
        }
    }
}

impl Connection {
    async fn open(on_close: fn()) -> JsResult<Self> {
        let factory = message::scope().indexed_db()?.ok_or(JsValue::NULL)?;
        let request = factory.open_with_u32(NAME, VERSION)?;
        let opening = request.clone();
        // Values are converted later, where a full disk or a closed tab can do no harm.
        let upgrade = Closure::once_into_js(move || -> JsResult<()> {
            let database: IdbDatabase = opening.result()?.unchecked_into();
            if !database.object_store_names().contains(STORE) {
                database.create_object_store(STORE)?;
            }
            Ok(())
        });
        request.set_onupgradeneeded(Some(upgrade.unchecked_ref()));
        let database: IdbDatabase = outcome(&request).await?.unchecked_into();

        let closing = database.clone();
        let give_way = Closure::<dyn Fn()>::new(move || {
            closing.close();
            on_close();
        });
        let give_way: Function = give_way.into_js_value().unchecked_into();
        database.set_onversionchange(Some(&give_way));
        database.set_onclose(Some(&give_way));
        Ok(Self(database))
    }

    fn reading(&self) -> JsResult<IdbObjectStore> {
        self.0.transaction_with_str(STORE)?.object_store(STORE)
    }

    /// With strict durability, so that what is reported as saved survives a power cut. `web_sys`
    /// has no stable binding for that option.
    fn writing(&self) -> JsResult<IdbTransaction> {
        let options = Object::new();
        Reflect::set(&options, &"durability".into(), &"strict".into())?;
        let begin: Function = Reflect::get(&self.0, &"transaction".into())?.unchecked_into();
        let arguments = Array::of3(&STORE.into(), &"readwrite".into(), &options);
        Ok(begin.apply(&self.0, &arguments)?.unchecked_into())
    }

    async fn transact(
        &self,
        prefix: &str,
        expected: &Values,
        writes: &[Write<'_>],
    ) -> JsResult<bool> {
        let transaction = self.writing()?;
        let ended = Promise::new(&mut |resolve, _| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&resolve));
        });
        let store = transaction.object_store(STORE)?;
        if values_under(&store, prefix).await? != *expected {
            return Ok(false);
        }
        if let Err(error) = writes.iter().try_for_each(|step| write(&store, step)) {
            let _ = transaction.abort();
            return Err(error);
        }
        let end: web_sys::Event = JsFuture::from(ended).await?.unchecked_into();
        if end.type_() == "complete" { Ok(true) } else { Err(transaction.error().into()) }
    }
}

impl Storage for Indexed {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        self.persist_in(async |it| Ok(bytes(outcome(&it.reading()?.get(&key.into())?).await?)))
            .await
    }

    async fn get_all(&self, prefix: &str) -> Result<Values> {
        self.persist_in(async |it| values_under(&it.reading()?, prefix).await).await
    }

    async fn commit(&self, prefix: &str, expected: &Values, writes: &[Write<'_>]) -> Result<bool> {
        self.persist_in(async |it| it.transact(prefix, expected, writes).await).await
    }
}

async fn values_under(store: &IdbObjectStore, prefix: &str) -> JsResult<Values> {
    let range = starting_with(prefix)?;
    let (keys, values) = (store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?);
    // Requests end in the order in which they were made.
    let values = Array::from(&outcome(&values).await?);
    let keys = Array::from(&keys.result()?);
    let entry = |(key, value): (JsValue, JsValue)| Some((key.as_string()?, bytes(value)?));
    Ok(keys.into_iter().zip(values).filter_map(entry).collect())
}

fn starting_with(prefix: &str) -> JsResult<IdbKeyRange> {
    IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())
}

fn write(store: &IdbObjectStore, step: &Write) -> JsResult<()> {
    match step {
        Write::Put(key, value) => store.put_with_key(&Uint8Array::from(&**value), &key.into()),
        Write::Delete(key) => store.delete(&key.into()),
        Write::DeleteAll(prefix) => store.delete(&starting_with(prefix)?.into()),
    }
    .map(drop)
}

async fn outcome(request: &IdbRequest) -> JsResult<JsValue> {
    let ended = Promise::new(&mut |resolve, _| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&resolve));
    });
    JsFuture::from(ended).await?;
    request.error()?.map_or_else(|| request.result(), |error| Err(error.into()))
}

fn bytes(value: JsValue) -> Option<Vec<u8>> {
    value.dyn_ref().map(Uint8Array::to_vec)
}

pub fn is_named(error: &JsValue, name: &str) -> bool {
    error.dyn_ref::<DomException>().is_some_and(|error| error.name() == name)
}

/// What the browser threw, as the library's error.
pub fn failure(error: JsValue) -> Error {
    if is_named(&error, "QuotaExceededError") {
        Error::Full
    } else {
        Error::Storage(cause_of(&error))
    }
}
