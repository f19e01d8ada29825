//! Fields, properties and methods of values.
//!
//! There are no tables of methods. Where subclasses override a member, its use tests the object's class and has a plain
//! call for each, so an override may have its own defaults and types.

use pxx_typed::{Expr, Result, Ty};
use ruff_python_ast as ast;

use super::calls::Callee;
use super::variables::Name;
use super::{Argument, Value};
use crate::Checker;
use crate::bindings::name_of;
use crate::classes::{ClassId, Field};
use crate::layout::HEADER;
use crate::modules::Def;
use crate::signatures::Role;
use crate::types::Type;

impl<'a> Checker<'a> {
    pub fn has_method(&self, ty: &Type, name: &str) -> bool {
        self.class_of(ty).is_some_and(|class| self.find_method(class, name).is_some())
    }

    pub fn class_value(&mut self, class: ClassId) -> Result<Value> {
        let name = self.literal(&self.qualified_name(class));
        self.call_builtin("_class_named", vec![name])
    }

    pub fn attribute_expression(&mut self, expr: &'a ast::ExprAttribute) -> Result<Value> {
        let name = expr.attr.as_str();
        if let Some(Name::Defined(module @ Def::Module(_))) = self.meaning(&expr.value) {
            return self.missing_in(&module, &expr.attr);
        }
        if let Some(class) = self.named_class(&expr.value) {
            self.require_one_class(&expr.value, class)?;
            return match (self.find_attribute(class, name), self.find_method(class, name)) {
                (Some(id), _) => self.read_variable(id),
                (_, Some(decls)) => self.function_value(Callee::Functions(decls.clone(), Vec::new())),
                _ if name == "__name__" => Ok(self.literal(self.classes[class].name)),
                _ => self.fail(format!("the class `{}` has no attribute `{name}`", self.classes[class].name)),
            };
        }
        let object = match self.base_receiver(&expr.value)? {
            Some((receiver, Some(base))) if self.find_method(base, name).is_some() => {
                return self.call_in(base, receiver, name, Vec::new());
            }
            Some(_) => return self.refuse("an attribute of `super()` that is no method or property"),
            None => self.owner_of(expr)?,
        };
        self.attribute(object, name)
    }

    /// What is before the dot. The library's private members are not the program's to use.
    pub fn owner_of(&mut self, expr: &'a ast::ExprAttribute) -> Result<Value> {
        let (object, name) = (self.expression(&expr.value)?, expr.attr.as_str());
        let ty = object.ty.parts().first().filter(|_| matches!(object.ty, Type::Optional(_))).unwrap_or(&object.ty);
        let is_closed = self.class_of(&self.inference.shallow(ty)).is_some_and(|class| !self.is_open(class));
        if is_closed && name.starts_with('_') && !name.ends_with("__") && !self.in_library() {
            return self.fail(format!("`{}` has no attribute `{name}`", self.show(ty)));
        }
        Ok(object)
    }

    /// The first parameter of a `classmethod` stands for its own class.
    pub fn require_one_class(&self, written: &ast::Expr, class: ClassId) -> Result<()> {
        let is_parameter =
            self.body.method.is_some_and(|(_, first, role)| role == Role::OfClass && name_of(written) == Some(first));
        let (first, last) = self.classes[class].numbers;
        if is_parameter && first != last {
            self.refuse("using the class of a `classmethod` that subclasses inherit")
        } else {
            Ok(())
        }
    }

    /// For `super()`: the method's receiver, and the base of its class.
    pub fn base_receiver(&mut self, expr: &'a ast::Expr) -> Result<Option<(Value, Option<ClassId>)>> {
        if !expr.as_call_expr().is_some_and(|call| self.names_builtin(&call.func, "super")) {
            return Ok(None);
        }
        match self.body.method.map(|(class, first, _)| (class, self.find_name(first))) {
            Some((class, Some(Name::Defined(Def::Variable(id)))))
                if expr.as_call_expr().is_some_and(|call| call.arguments.is_empty()) =>
            {
                Ok(Some((self.read_variable(id)?, self.classes[class].base)))
            }
            _ => self.refuse("`super` with arguments, or outside a method"),
        }
    }

    fn present(&mut self, object: Value, name: &str) -> Result<Value> {
        self.unwrap(object, "_raise_attribute_error", &format!("'NoneType' object has no attribute '{name}'"))
    }

    fn no_member<T>(&self, ty: &Type, name: &str) -> Result<T> {
        let is_builtin = self.class_of(ty).is_some_and(|class| self.modules[self.classes[class].module].is_library);
        if is_builtin && !name.starts_with("__") {
            return self.refuse(format!("`{name}` of `{}`", self.show(ty)));
        }
        self.fail(format!("`{}` has no attribute `{name}`", self.show(ty)))
    }

    fn visible_field(&self, ty: &Type, name: &str) -> Option<Field<'a>> {
        let &Type::Object(class, _) = ty else { return None };
        self.find_field(class, name)
    }

    pub fn type_of_field(&mut self, ty: &Type, name: &str) -> Result<Option<Type>> {
        self.visible_field(ty, name).map(|field| self.field_type(field, ty.parts())).transpose()
    }

    pub fn is_field(&self, ty: &Type, name: &str) -> bool {
        let is_property =
            |class| self.find_method(class, name).is_some_and(|decls| self.decls[decls[0]].role == Role::Getter);
        self.visible_field(ty, name).is_some()
            || self.class_of(ty).is_some_and(|class| is_property(class) || self.find_attribute(class, name).is_some())
    }

    /// The field's place, and that of its flag if it has one. The object is used many times.
    fn field_places(&mut self, object: &Value, field: Field<'a>) -> Result<(Expr, Type, Option<Expr>)> {
        let Type::Object(class, arguments) = &object.ty else { unreachable!("it has a field") };
        let before = self.all_fields(*class).into_iter().take_while(|other| other.name != field.name);
        let index = HEADER + before.map(|other| 1 + usize::from(other.is_checked)).sum::<usize>();
        let (block, ty) = (self.block_layout(*class, arguments)?, self.field_type(field, arguments)?);
        let (layout, address) = (self.layout(&ty), self.lend(object));
        let flag = field.is_checked.then(|| self.part_of_block(address, block, index + 1, Ty::BOOL));
        Ok((self.part_of_block(address, block, index, layout), ty, flag))
    }

    pub fn attribute(&mut self, object: Value, name: &str) -> Result<Value> {
        if name == "__class__" {
            return self.construct(self.builtin_class("type"), None, vec![object.into()]);
        }
        let object = self.present(object, name)?;
        let Some(field) = self.visible_field(&object.ty, name) else { return self.class_member(object, name) };
        let mut steps = Vec::new();
        let object = if field.is_checked { self.keep(object, &mut steps) } else { object };
        let (place, ty, flag) = self.field_places(&object, field)?;
        let value = self.typed(place, &ty, &format!("the field `{name}`"));
        let Some(is_set) = flag else { return value };
        let value = if self.class_of(&object.ty).is_some_and(|class| self.find_attribute(class, name).is_some()) {
            let shared = self.class_member(object, name)?;
            self.accepts(&ty, &shared.ty);
            let own = self.typed(place, &ty, &format!("the field `{name}`"))?;
            self.either(is_set, own, shared)?
        } else {
            let arguments = vec![object, self.literal(name)];
            let (failure, is_unset) = (self.call_builtin("_raise_unset", arguments)?, self.tree.not(is_set));
            self.tree.check(is_unset, failure.code, &mut steps);
            value?
        };
        Ok(self.after(steps, value))
    }

    fn class_member(&mut self, object: Value, name: &str) -> Result<Value> {
        if !self.is_field(&object.ty, name) {
            return match self.class_of(&object.ty).and_then(|class| self.find_method(class, name)) {
                Some(decls) => self.function_value(Callee::Method(object, self.decls[decls[0]].source.name.as_str())),
                None => self.no_member(&object.ty, name),
            };
        }
        let declared = self.class_of(&object.ty);
        self.dispatch(object, &[name], Vec::new(), |this, class, object, _| {
            if Some(class) != declared && this.find_field(class, name).is_some() {
                return this.attribute(object, name);
            }
            let owner = this.lineage(class).find(|&it| {
                this.classes[it].attributes.contains_key(name) || this.classes[it].methods.contains_key(name)
            });
            match owner.and_then(|owner| this.classes[owner].attributes.get(name).copied()) {
                Some(id) => {
                    let (step, value) = (this.discard(&object), this.read_variable(id)?);
                    Ok(this.after(vec![step], value))
                }
                None => this.call_in(class, object, name, Vec::new()),
            }
        })
    }

    /// The value has been evaluated.
    pub fn set_attribute(&mut self, object: Value, name: &str, value: Value) -> Result<Expr> {
        let (object, setter, mut steps) = (self.present(object, name)?, format!("{name}="), Vec::new());
        let Some(field) = self.visible_field(&object.ty, name) else {
            if self.has_method(&object.ty, &setter) {
                let call = self.call_special(object, &setter, vec![value])?;
                return Ok(self.discard(&call));
            } else if self.has_method(&object.ty, name) {
                return self.fail(format!("`{name}` has no setter"));
            }
            return self.fail(format!(
                "`{}` has no field `{name}`; a method of its class must assign to it",
                self.show(&object.ty)
            ));
        };

        if self.classes[field.class].is_frozen && !self.is_generated(self.tree.span) {
            return self.fail(format!("`{}` is frozen", self.show(&object.ty)));
        }
        let object = self.peek(object, &mut steps);
        let (place, ty, flag) = self.field_places(&object, field)?;
        let (value, yes) = (self.coerce(value, &ty)?, self.tree.bool(true));
        steps.extend(flag.map(|flag| self.tree.assign(flag, yes)));
        let new = self.own(&value);
        steps.push(self.tree.assign(place, new));
        Ok(self.tree.steps(steps))
    }

    /// Does the work for the class whose member it is, with the object as an instance of that class.
    fn dispatch(
        &mut self,
        object: Value,
        names: &[&str],
        arguments: Vec<Argument<'a>>,
        work: impl Fn(&mut Self, ClassId, Value, Vec<Argument<'a>>) -> Result<Value>,
    ) -> Result<Value> {
        let Some(class) = self.class_of(&object.ty) else { return self.no_member(&object.ty, names[0]) };
        let overriders = self.overriders(class, names);
        if overriders.is_empty() {
            return work(self, class, object, arguments);
        }
        let mut steps = Vec::new();
        let object = self.keep(object, &mut steps);
        let arguments = self.keep_all(arguments, &mut steps);
        let mut value = work(self, class, object.clone(), arguments.clone())?;
        for subclass in overriders.into_iter().rev() {
            let own = work(
                self,
                subclass,
                Value { ty: Type::Object(subclass, Vec::new()), ..object.clone() },
                arguments.clone(),
            )?;
            let is_it = self.has_class(object.code, subclass);
            value = self.either(is_it, own, value)?;
        }
        Ok(self.after(steps, value))
    }

    /// Calls the method that this class has, whatever the receiver's own class is.
    pub fn call_in(
        &mut self,
        class: ClassId,
        receiver: Value,
        name: &str,
        mut arguments: Vec<Argument<'a>>,
    ) -> Result<Value> {
        let inherited = || self.find_method(self.builtin_class("object"), name);
        let defines = |class: &ClassId, name| self.classes[*class].methods.contains_key(name);
        // A class that defines `__eq__` does not inherit `__hash__`.
        let owner = self.lineage(class).find(|it| defines(it, name) || name == "__hash__" && defines(it, "__eq__"));
        let Some(decls) = owner.and_then(|it| self.classes[it].methods.get(name)).or_else(inherited).cloned() else {
            return self.no_member(&receiver.ty, name);
        };
        let (env, mut steps) = (self.class_env(class, receiver.ty.parts()), Vec::new());
        if self.decls[decls[0]].has_receiver() {
            arguments.insert(0, receiver.into());
        } else {
            steps.push(self.discard(&receiver));
        }
        let value = self.call_decls(&decls, env, arguments)?;
        Ok(self.after(steps, value))
    }

    pub fn call_method(&mut self, receiver: Value, name: &str, arguments: Vec<Argument<'a>>) -> Result<Value> {
        let receiver = self.guarded(receiver);
        let receiver = self.present(receiver, name)?;
        let receiver = if self.has_method(&receiver.ty, name) { receiver } else { self.promoted(receiver) };
        if receiver.ty == Type::Number {
            let mut steps = Vec::new();
            let receiver = self.peek(receiver, &mut steps);
            let arguments = self.keep_all(arguments, &mut steps);
            let value =
                self.split_number(receiver, &|this, number| this.call_method(number, name, arguments.clone()))?;
            return Ok(self.after(steps, value));
        }
        // What `object` does for these depends on another method.
        let names = match name {
            "__bool__" => &[name, "__len__"][..],
            "__hash__" => &[name, "__eq__"],
            _ => &[name],
        };
        self.dispatch(receiver, names, arguments, |this, class, receiver, arguments| {
            this.call_in(class, receiver, name, arguments)
        })
    }

    /// A call that the source does not spell out.
    pub fn call_special(&mut self, receiver: Value, name: &str, arguments: Vec<Value>) -> Result<Value> {
        self.call_method(receiver, name, arguments.into_iter().map(Argument::from).collect())
    }
}
