//! Parses attributes into a tree of `key = value`, `key(…)` and bare flags.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Ident, Lit, Meta, Token, bracketed, parenthesized, token};

use thac0_rules::read::{Entry, Node, Value};
use thac0_rules::report::At;

use crate::state::DeriveState;

/// Deeper than any definition goes, and shallow enough for the stack.
const MAX_DEPTH: usize = 8;

/// All of the derive's attributes as one table, so that `cfg_attr` can add keys.
pub fn parse(attrs: &[Attribute], state: &mut DeriveState<'_>) -> Option<Node> {
    let name = state.attribute;
    let attrs: Vec<&Attribute> = attrs.iter().filter(|attr| attr.path().is_ident(name)).collect();
    let place = state.place_of(attrs.first()?.path());
    let mut all = Some(Vec::new());
    for attr in attrs {
        let entries = if let Meta::List(list) = &attr.meta {
            AttributeReader { state, depth: 0 }.table(list.tokens.clone())
        } else {
            let message = format!("expected keys in parentheses: `#[{name}(key = value)]`");
            state.error(&attr.meta, message);
            None
        };
        all = all.zip(entries).map(|(all, entries)| all.into_iter().chain(entries).collect());
    }
    Some(all.map_or(Value::Broken, Value::Map).at(place))
}

/// Like [`parse`], but reports an error if `owner` has no such attribute.
pub fn require(
    attrs: &[Attribute],
    owner: &Ident,
    example: &str,
    state: &mut DeriveState<'_>,
) -> Node {
    parse(attrs, state).unwrap_or_else(|| {
        let (place, name) = (state.place_of(owner), state.attribute);
        let message = format!("`{owner}` needs an attribute such as `#[{name}({example})]`");
        state.report.error(place, message);
        Value::Broken.at(place)
    })
}

/// The attribute that the derived item must have.
pub fn of_item(example: &str, state: &mut DeriveState<'_>) -> Node {
    let node = require(&state.item.attrs, &state.item.ident, example, state);
    take_crate_path(&node, state);
    node
}

/// Sets the path of the library, if `node` has `crate = path`.
pub fn take_crate_path(node: &Node, state: &mut DeriveState<'_>) {
    let Value::Map(entries) = &node.value else { return };
    let node = entries.iter().find(|entry| entry.key.value == "crate").map(|entry| &entry.node);
    let Some(&At { value: Value::Code, place }) = node else { return };
    let message = "expected the path of the `thac0` crate, as in `crate = ::renamed`";
    match syn::Path::parse_mod_style.parse2(state.tokens.at(place)) {
        Ok(_) => state.krate = state.tokens.at(place),
        Err(_) => state.report.error(place, message),
    }
}

struct AttributeReader<'a, 'i> {
    state: &'a mut DeriveState<'i>,
    depth: usize,
}

impl AttributeReader<'_, '_> {
    /// `None` if a key was unreadable, so that it is not also reported as missing.
    fn table(&mut self, tokens: TokenStream) -> Option<Vec<Entry>> {
        self.separated(tokens, |reader, input| {
            let key = reader.key(input)?;
            let node = reader.after_key(&key, input).unwrap_or_else(|error| {
                reader.recover(&error, input);
                Value::Broken.at(key.place)
            });
            Ok(Entry { key, node })
        })
    }

    fn separated<T>(
        &mut self,
        tokens: TokenStream,
        item: fn(&mut Self, ParseStream<'_>) -> syn::Result<T>,
    ) -> Option<Vec<T>> {
        let items = |input: ParseStream<'_>| {
            let mut items = Vec::new();
            while !input.is_empty() {
                self.depth += 1;
                let item = item(self, input).map_err(|error| self.recover(&error, input)).ok();
                self.depth -= 1;
                if !input.is_empty() && input.parse::<Token![,]>().is_err() {
                    let error = input.error("expected `,` before this");
                    if input.peek2(Token![=]) || input.peek2(token::Paren) {
                        self.report(&error);
                    } else {
                        self.recover(&error, input);
                        input.parse::<Option<Token![,]>>()?;
                        items.push(None);
                    }
                }
                items.push(item);
            }
            Ok(items.into_iter().collect())
        };
        items.parse2(tokens).map_err(|error| self.report(&error)).ok()?
    }

    fn key(&mut self, input: ParseStream<'_>) -> syn::Result<At<String>> {
        let start = input.span();
        let (value, tokens) = if input.peek(Ident::peek_any) {
            let ident = Ident::parse_any(input)?;
            (ident.unraw().to_string(), ident.into_token_stream())
        } else {
            match input.parse() {
                Ok(Lit::Str(text)) => (text.value(), text.into_token_stream()),
                Ok(Lit::Int(number)) => {
                    (number.base10_digits().to_owned(), number.into_token_stream())
                }
                _ => {
                    let message = "expected a key, as in `worst = 20` or `\"1-3\" = 19`";
                    return Err(syn::Error::new(start, message));
                }
            }
        };
        Ok(At { value, place: self.state.place_of(tokens) })
    }

    fn after_key(&mut self, key: &At<String>, input: ParseStream<'_>) -> syn::Result<Node> {
        if input.is_empty() || input.peek(Token![,]) {
            return Ok(Value::Boolean(true).at(key.place));
        }
        if input.parse::<Option<Token![=]>>()?.is_some() {
            if input.is_empty() || input.peek(Token![,]) {
                let span = self.state.span(key.place);
                return Err(syn::Error::new(span, "expected a value after `=`"));
            }
            return self.value(input);
        }
        if !input.peek(token::Paren) || self.depth > MAX_DEPTH {
            return Err(input.error(
                "expected `= value` or `(key = value, …)`; a range of levels goes in quotes",
            ));
        }
        let content;
        parenthesized!(content in input);
        let tokens: TokenStream = content.parse()?;
        if key.value.ends_with("_derive") {
            Punctuated::<syn::Path, Token![,]>::parse_terminated.parse2(tokens.clone())?;
            return Ok(Value::Code.at(self.state.place_of(tokens)));
        }
        Ok(self.table(tokens).map_or(Value::Broken, Value::Map).at(key.place))
    }

    fn value(&mut self, input: ParseStream<'_>) -> syn::Result<Node> {
        if input.peek(token::Bracket) && self.depth <= MAX_DEPTH {
            let content;
            let bracket = bracketed!(content in input);
            let place = self.state.place_of(Ident::new("list", bracket.span.join()));
            let items = self.separated(content.parse()?, Self::value);
            return Ok(items.map_or(Value::Broken, Value::List).at(place));
        }
        if input.peek(token::Brace) {
            return Err(input
                .error("in an attribute, write a table as `key(a = 1)`, not `key = { a = 1 }`"));
        }
        // Books write bonuses with a plus, though Rust does not.
        let plus: Option<Token![+]> = input.parse()?;
        let minus: Option<Token![-]> = if plus.is_none() { input.parse()? } else { None };
        if plus.is_none() && minus.is_none() && !input.peek(Lit) {
            let code: syn::Type = input.parse().map_err(|error| {
                syn::Error::new(error.span(), "expected a number, text in quotes or a type")
            })?;
            return Ok(Value::Code.at(self.state.place_of(code)));
        }
        let literal: Lit = input.parse()?;
        let sign = minus.map_or("", |_| "-");
        let value = match &literal {
            Lit::Int(number) => Value::Integer(format!("{sign}{}", number.base10_digits())),
            Lit::Float(number) => Value::Decimal(format!("{sign}{}", number.base10_digits())),
            _ if minus.is_some() => Value::Other("a stray `-`"),
            Lit::Str(text) => Value::Text(text.value()),
            Lit::Bool(flag) => Value::Boolean(flag.value),
            _ => Value::Other("another kind of literal"),
        };
        if input.peek(Token![-]) || input.peek(Token![/]) || input.peek(Token![..]) {
            let message = "a range or a fraction goes in quotes, as in \"1-20\" or \"3/4\"";
            return Err(input.error(message));
        }
        Ok(value.at(self.state.place_of(quote!(#minus #literal))))
    }

    /// Reports `error` and skips to the next comma.
    fn recover(&mut self, error: &syn::Error, input: ParseStream<'_>) {
        self.report(error);
        while !input.peek(Token![,]) && input.parse::<TokenTree>().is_ok() {}
    }

    fn report(&mut self, error: &syn::Error) {
        self.state.error(Ident::new("error", error.span()), error.to_string());
    }
}
