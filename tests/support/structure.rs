//! A PDF's structure tree, read with lopdf, with the links between it and the pages checked on the way.

use std::collections::BTreeSet;

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId};

#[derive(Debug)]
pub struct Element {
    pub kind: String,
    pub alt: Option<String>,
    /// Where it has one of its own.
    pub language: Option<String>,
    /// The pages that its own content is on, counted from 0.
    pub pages: BTreeSet<usize>,
    pub children: Vec<Element>,
}

impl Element {
    /// Panics unless all ink is marked, and each marked content has one owner that the parent tree agrees on.
    pub fn read(bytes: &[u8]) -> Self {
        let pdf = Document::load_mem(bytes).unwrap();
        let root = pdf.catalog().unwrap().get(b"StructTreeRoot").unwrap().as_reference().unwrap();
        let pages: Vec<ObjectId> = pdf.page_iter().collect();
        let mut reader = Reader { pdf: &pdf, pages: &pages, owned: Vec::new() };
        let root_entries = pdf.get_dictionary(root).unwrap();
        let document = reader.element(root_entries.get(b"K").unwrap().as_reference().unwrap(), root);

        let tree = root_entries.get_deref(b"ParentTree", &pdf).unwrap().as_dict().unwrap();
        let numbers = tree.get(b"Nums").unwrap().as_array().unwrap();
        let mut marked = Vec::new();
        for (index, &page) in pages.iter().enumerate() {
            let key = pdf.get_dictionary(page).unwrap().get(b"StructParents").unwrap();
            let owners = numbers.chunks(2).find(|pair| pair[0] == *key).unwrap()[1].as_array().unwrap();
            for number in marked_contents(&pdf.get_page_content(page)) {
                marked.push((index, number, owners[number as usize].as_reference().unwrap()));
            }
        }
        reader.owned.sort();
        assert_eq!(reader.owned, marked);
        for form in
            pdf.objects.values().filter_map(|object| object.as_stream().ok()).filter(|stream| stream.dict.has(b"BBox"))
        {
            assert!(!String::from_utf8_lossy(&form.get_plain_content().unwrap()).contains("/MCID"));
        }
        document
    }

    /// This element and all within it, in reading order.
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::all)).collect()
    }

    pub fn of_kind(&self, kind: &str) -> Vec<&Self> {
        self.all().into_iter().filter(|element| element.kind == kind).collect()
    }

    /// Such as `L(LI(Lbl LBody(P)))`.
    pub fn outline(&self) -> String {
        if self.children.is_empty() {
            return self.kind.clone();
        }
        format!("{}({})", self.kind, self.children.iter().map(Self::outline).collect::<Vec<_>>().join(" "))
    }

    /// What is said for each figure.
    pub fn spoken(&self) -> Vec<&str> {
        self.of_kind("Figure").iter().map(|figure| figure.alt.as_deref().unwrap()).collect()
    }
}

struct Reader<'p> {
    pdf: &'p Document,
    pages: &'p [ObjectId],
    /// A page, the number of a marked content on it, and the element that claims it.
    owned: Vec<(usize, i64, ObjectId)>,
}

impl Reader<'_> {
    fn element(&mut self, id: ObjectId, parent: ObjectId) -> Element {
        let entries = self.pdf.get_dictionary(id).unwrap();
        assert_eq!(entries.get(b"P").unwrap().as_reference().unwrap(), parent);
        let mut element = Element {
            kind: String::from_utf8(entries.get(b"S").unwrap().as_name().unwrap().to_vec()).unwrap(),
            language: entries.get(b"Lang").ok().map(|tag| lopdf::decode_text_string(tag).unwrap()),
            alt: entries.get(b"Alt").ok().map(|alt| lopdf::decode_text_string(alt).unwrap()),
            pages: BTreeSet::new(),
            children: Vec::new(),
        };
        for kid in entries.get(b"K").unwrap().as_array().unwrap() {
            let (page, number) = match kid {
                Object::Reference(child) => {
                    element.children.push(self.element(*child, id));
                    continue;
                }
                Object::Dictionary(content) => (self.page(content), content.get(b"MCID").unwrap()),
                number => (self.page(entries), number),
            };
            element.pages.insert(page);
            self.owned.push((page, number.as_i64().unwrap(), id));
        }
        element
    }

    fn page(&self, entries: &Dictionary) -> usize {
        let page = entries.get(b"Pg").unwrap().as_reference().unwrap();
        self.pages.iter().position(|&known| known == page).unwrap()
    }
}

/// The numbers of a page's marked contents, in order.
fn marked_contents(stream: &[u8]) -> Vec<i64> {
    let (mut numbers, mut depth) = (Vec::new(), 0);
    for operation in Content::decode(stream).unwrap().operations {
        match &*operation.operator {
            "BMC" | "BDC" => {
                let number = operation.operands.get(1).and_then(|entries| entries.as_dict().unwrap().get(b"MCID").ok());
                let is_outermost = number.is_some() || operation.operands[0].as_name().unwrap() == b"Artifact";
                assert_eq!(is_outermost, depth == 0, "{operation:?} is nested wrongly");
                numbers.extend(number.map(|number| number.as_i64().unwrap()));
                depth += 1;
            }
            "EMC" => depth -= 1,
            "TJ" | "Do" | "re" | "m" => assert!(depth > 0, "{operation:?} is not marked"),
            _ => {}
        }
    }
    assert_eq!(depth, 0);
    numbers
}
