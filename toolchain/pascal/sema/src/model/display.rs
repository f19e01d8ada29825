//! Types and routine headings as messages show them.

use super::*;

impl Model {
    pub fn describe(&self, ty: TypeId) -> String {
        if let Some(name) = self[ty].name {
            let name = self.text(name);
            return name.strip_prefix('<').and_then(|name| name.strip_suffix('>')).unwrap_or(name).to_owned();
        }
        match &self[ty].kind {
            TypeKind::Ordinal(ordinal) => match ordinal.members.first() {
                Some(&(first, _)) => format!("({}, ...)", self.text(first)),
                None => format!("{}..{}", ordinal.low, ordinal.high),
            },
            TypeKind::Pointer { target, .. } => format!("^{}", self.describe(*target)),
            TypeKind::Set { element, .. } => format!("set of {}", self.describe(*element)),
            TypeKind::Array(array) => {
                format!("array[{}] of {}", self.describe(array.index), self.describe(array.element))
            }
            TypeKind::DynArray(element) | TypeKind::OpenArray(element) => {
                format!("array of {}", self.describe(*element))
            }
            TypeKind::ShortString { max } => format!("string[{max}]"),
            TypeKind::ClassRef(class) => format!("class of {}", self.describe(*class)),
            TypeKind::File(File::Typed(element)) => format!("file of {}", self.describe(*element)),
            TypeKind::Procedure(signature, binding) => {
                let word = if signature.result.is_some() { "function" } else { "procedure" };
                let suffix = match binding {
                    Binding::Plain => "",
                    Binding::Method => " of object",
                    Binding::Nested => " is nested",
                };
                format!("{word}{}{suffix}", self.describe_signature(signature))
            }
            TypeKind::Struct(reference) if let Some(invoke) = reference.invoke => {
                format!("reference to routine{}", self.describe_signature(&self.routine(invoke).signature))
            }
            TypeKind::Struct(_) => "record".to_owned(),
            _ => self.text(self[ty].key).to_owned(),
        }
    }

    pub fn describe_signature(&self, signature: &Signature) -> String {
        let param = |param: &Param| {
            let mode = match param.mode {
                ParamMode::Value => "",
                ParamMode::Const => "const ",
                ParamMode::ConstRef => "constref ",
                ParamMode::Var => "var ",
                ParamMode::Out => "out ",
            };
            format!("{mode}{}", self.describe(param.ty))
        };
        let params: Vec<String> = signature.params.iter().map(param).collect();
        let result = signature.result.map(|ty| format!(": {}", self.describe(ty))).unwrap_or_default();
        format!("({}){result}", params.join("; "))
    }
}
