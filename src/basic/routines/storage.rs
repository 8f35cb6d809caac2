//! Arrays, DIM, and the bounds of memory. An array starts with the length of its header, and then
//! has two bytes for each dimension.

use crate::basic::faults::{ARRAY, BAD_DIM, DIM_SPACE, NO_SUCH_VARIABLE, SUBSCRIPT};
use crate::basic::values::Value;
use crate::basic::vm::{Memory, Region, State, StorageType};
use crate::os::{Cost, Os, Result, require};

const GREATEST_BOUND: i32 = 0x3FFF;
const ZEROED_BYTE: Cost = Cost::new(9, 0);

fn dimensions(memory: &Memory, array: u16) -> usize {
    usize::from(memory.read::<1>(array)[0] / 2)
}

fn extent(memory: &Memory, array: u16, dimension: usize) -> u16 {
    u16::from_le_bytes(memory.read(array.wrapping_add(1 + 2 * dimension as u16)))
}

/// For an array of one dimension, returns the address of its first element and how many there are.
pub fn as_vector(memory: &Memory, array: u16) -> Option<(u16, u16)> {
    (dimensions(memory, array) == 1).then(|| (array.wrapping_add(3), extent(memory, array, 0)))
}

/// The address of an array's first element, and how many values each of its subscripts can take.
pub fn layout(memory: &Memory, array: u16) -> (u16, Vec<u16>) {
    let extents = (0..dimensions(memory, array)).map(|dimension| extent(memory, array, dimension));
    (
        array.wrapping_add(1 + 2 * extents.len() as u16),
        extents.collect(),
    )
}

/// Looks up a variable's address as the program runs, for a name that was unknown when it was compiled.
pub fn find(state: &mut State, _: &mut Os, name: Value) -> Result<Value> {
    let name = state.stack.take_text(name)?;
    let is_array = name.ends_with(b"(");
    let fault = if is_array { ARRAY } else { NO_SUCH_VARIABLE };
    let address = state.memory.find(&name).ok_or(fault)?;
    Ok(Value::of_int(address.into()))
}

/// The address that `base?offset` or `base!offset` refers to.
pub fn offset(base: Value, offset: Value) -> Result<Value> {
    Ok(Value::of_int(base.int()?.wrapping_add(offset.int()?)))
}

/// Finds an element's address, given the array's address, the subscripts, an element's size and their count.
pub fn element(state: &mut State, _: &mut Os, count: Value) -> Result<Value> {
    let [size, count] = state.stack.pop_ints(count)?;
    let start = state.stack.values.len() - count as usize - 1;
    let array = state.stack.values[start].address()?;
    let subscripts = &state.stack.values[start + 1..];
    require(subscripts.len() == dimensions(&state.memory, array), ARRAY)?;
    let mut index = 0_i32;
    for (dimension, subscript) in subscripts.iter().enumerate() {
        let extent = i32::from(extent(&state.memory, array, dimension));
        require((0..extent).contains(&subscript.int()?), SUBSCRIPT)?;
        index = index.wrapping_mul(extent).wrapping_add(subscript.int()?);
    }
    state.stack.values.truncate(start);
    let first = i32::from(array) + 1 + 2 * count;
    Ok(Value::of_int(index.wrapping_mul(size).wrapping_add(first)))
}

/// Makes an array for DIM, given its name, its bounds and the number of bounds.
pub fn make_array(state: &mut State, os: &mut Os, count: Value) -> Result<()> {
    let values = &mut state.stack.values;
    let bounds = values.split_off(values.len() - count.int()? as usize);
    let mut header = vec![1 + 2 * bounds.len() as u8];
    let mut elements = 1_u16;
    for bound in bounds {
        require((0..=GREATEST_BOUND).contains(&bound.int()?), BAD_DIM)?;
        header.extend((bound.address()? + 1).to_le_bytes());
        elements = elements.checked_mul(bound.address()? + 1).ok_or(BAD_DIM)?;
    }
    let name = state.stack.pop();
    let name = state.stack.take_text(name)?;
    require(state.memory.find(&name).is_none(), BAD_DIM)?;
    let kind = StorageType::of_name(&name);
    let size = elements.checked_mul(kind.size());
    let size = usize::from(size.ok_or(BAD_DIM)?);
    let end = usize::from(state.memory.heap_top) + size;
    require(end <= u16::MAX.into(), BAD_DIM)?;
    let array = state
        .memory
        .create(&name, header.len() + size)
        .ok_or(DIM_SPACE)?;
    state.memory.write(array, &header);
    let (first, count) = (array + header.len() as u16, elements);
    state.memory.regions.push(Region { first, count, kind });
    os.meter.spend(ZEROED_BYTE.times(size));
    Ok(())
}

/// Reserves bytes 0 to `last` on the heap and returns their address, as in `DIM block% 99`.
pub fn reserve(state: &mut State, _: &mut Os, last: Value) -> Result<Value> {
    let last = last.int()?;
    require((-1..=GREATEST_BOUND * 4 + 2).contains(&last), BAD_DIM)?;
    let first = state.memory.claim((last + 1) as usize).ok_or(DIM_SPACE)?;
    let (count, kind) = ((last + 1) as u16, StorageType::Byte);
    state
        .memory
        .regions
        .extend((count > 0).then_some(Region { first, count, kind }));
    Ok(Value::of_int(first.into()))
}

pub fn set_page(state: &mut State, _: &mut Os, address: Value) -> Result<()> {
    state.memory.page = address.address()? & 0xFF00;
    Ok(())
}

pub fn set_lomem(state: &mut State, _: &mut Os, address: Value) -> Result<()> {
    state.memory.clear_variables(address.address()?);
    state.memory.make_all_stale();
    Ok(())
}

pub fn set_himem(state: &mut State, _: &mut Os, address: Value) -> Result<()> {
    state.memory.himem = address.address()?;
    Ok(())
}
